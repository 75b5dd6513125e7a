### Table talk that only the regulars themselves say.

# $character (str), $occasion (str)
line =
    { $character ->
        [finch]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] I never fib. I go all red.
                        [1] I only bid what I’ve got. Is that bad?
                       *[2] Gran said to be honest, so I am.
                    }
                [style]
                    { $number ->
                        [0] I did have some. I always do.
                        [1] See? I had them, like I said.
                        [2] I only bid faces I’ve got.
                       *[3] Not one fib. Look in my cup.
                    }
                [caught]
                    { $number ->
                        [0] Sorry, but that wasn’t true.
                        [1] Was that a fib? A real one?
                        [2] I said Liar! and it worked.
                       *[3] I hope that wasn’t rude.
                    }
                [held]
                    { $number ->
                        [0] They were really there!
                        [1] Why does nobody believe me?
                        [2] Count them again, it’s lovely.
                       *[3] Honesty pays, Gran says.
                    }
                [lost]
                    { $number ->
                        [0] I thought there’d be more luck.
                        [1] Is it meant to go like that?
                        [2] I’ll get the hang of it.
                       *[3] Don’t tell Gran.
                    }
                [out]
                    { $number ->
                        [0] At least I told the truth.
                       *[1] Thank you for having me.
                    }
               *[champion]
                    { $number ->
                        [0] I won? The whole thing?
                       *[1] Wait until Gran hears.
                    }
            }
        [mabel]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] I don’t believe you. Saves time.
                        [1] No credit, and no tall tales.
                       *[2] I’d call my own mother a liar.
                    }
                [style]
                    { $number ->
                        [0] When in doubt, call. I always doubt.
                        [1] I like to see inside a cup.
                        [2] I take nobody’s word, love.
                       *[3] Better too soon than too late.
                    }
                [caught]
                    { $number ->
                        [0] I’ve heard every story going.
                        [1] Pull the other one.
                        [2] Watered down, that bid.
                       *[3] Short measure. I knew it.
                    }
                [held]
                    { $number ->
                        [0] Doubting is my job, love.
                        [1] Full measure, every drop.
                        [2] Go on, count them.
                       *[3] Never argue with the landlady.
                    }
                [lost]
                    { $number ->
                        [0] I still don’t believe it.
                        [1] Hm. I’ll be checking those cups.
                        [2] That proves nothing.
                       *[3] Somebody jogged the table.
                    }
                [out]
                    { $number ->
                        [0] And I still don’t trust you.
                       *[1] Right. I’m counting the spoons.
                    }
               *[champion]
                    { $number ->
                        [0] Time, please. Drink up.
                       *[1] Trust nobody. It works.
                    }
            }
        [otto]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] I don’t paddle. I dive.
                        [1] Small bids are for ponds.
                       *[2] Hold the rail. I bid in leaps.
                    }
                [style]
                    { $number ->
                        [0] Why wade when you can jump?
                        [1] One at a time is for rowing.
                        [2] Here comes the big wave.
                       *[3] Deep water now. Can you swim?
                    }
                [caught]
                    { $number ->
                        [0] That bid had a hole in it.
                        [1] Out of your depth.
                        [2] All sail and no ship.
                       *[3] Hooked, and landed.
                    }
                [held]
                    { $number ->
                        [0] Watertight, that one.
                        [1] Every fish in the net.
                        [2] She floats!
                       *[3] No sailor’s yarn, that.
                    }
                [lost]
                    { $number ->
                        [0] Man the pumps.
                        [1] Worth it for the splash.
                        [2] A squall, no more.
                       *[3] Lighter ship, faster ship.
                    }
                [out]
                    { $number ->
                        [0] Down with the flag flying.
                       *[1] Tell the gulls I was brave.
                    }
               *[champion]
                    { $number ->
                        [0] Land ho, and it’s all mine.
                       *[1] Fortune likes a big splash.
                    }
            }
        [ines]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Lead on. I’ll be just behind you.
                        [1] I keep a log of everyone I chase.
                       *[2] Pick a course. I’ll follow it.
                    }
                [style]
                    { $number ->
                        [0] Right behind you.
                        [1] I like your heading. I’ll take it.
                        [2] Just a little closer.
                       *[3] Still in your wake.
                    }
                [caught]
                    { $number ->
                        [0] Close enough to board.
                        [1] Sailed one length too far.
                        [2] False colours. I thought so.
                       *[3] And that’s the end of the chase.
                    }
                [held]
                    { $number ->
                        [0] My powder was dry.
                        [1] You turned to fight too soon.
                        [2] The hold was full after all.
                       *[3] Never fire on a quiet ship.
                    }
                [lost]
                    { $number ->
                        [0] I shall remember this.
                        [1] That goes in the log.
                        [2] Slipped me in the fog.
                       *[3] Run, then. I’m patient.
                    }
                [out]
                    { $number ->
                        [0] I know your sails now.
                       *[1] I’ll pick up your wake again.
                    }
               *[champion]
                    { $number ->
                        [0] Slowly, slowly, and then aboard.
                       *[1] I’ll take the ship as well.
                    }
            }
        [bram]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Do take my opening bid on trust.
                        [1] I keep a ledger on every client.
                       *[2] I have a small offer for you.
                    }
                [style]
                    { $number ->
                        [0] I opened on none. Did I not say?
                        [1] Always read the small print.
                        [2] My first offer had no backing.
                       *[3] An empty account, nicely presented.
                    }
                [caught]
                    { $number ->
                        [0] Overdrawn, I am afraid.
                        [1] I am calling in the loan.
                        [2] The audit is complete.
                       *[3] Insufficient funds.
                    }
                [held]
                    { $number ->
                        [0] Fully backed, as it happens.
                        [1] The vault was not empty.
                        [2] Audits are charged to the client.
                       *[3] You will find it all in order.
                    }
                [lost]
                    { $number ->
                        [0] Noted in the ledger.
                        [1] I shall want that back, with interest.
                        [2] A loss leader.
                       *[3] The market is being childish.
                    }
                [out]
                    { $number ->
                        [0] I keep the ledger, of course.
                       *[1] We shall reopen in the morning.
                    }
               *[champion]
                    { $number ->
                        [0] Your account is now closed.
                       *[1] A pleasure doing business.
                    }
            }
       *[zora]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] I have been expecting you.
                        [1] I have no habits. Tell me yours.
                       *[2] Play as you like. I am watching.
                    }
                [style]
                    { $number ->
                        [0] Make of that what you will.
                        [1] It may be true. It may not.
                        [2] No two readings are alike.
                       *[3] I begin. You reveal.
                    }
                [caught]
                    { $number ->
                        [0] I read people, not leaves.
                        [1] That future was not to be.
                        [2] A pretty story, with no ending.
                       *[3] The cups disagree.
                    }
                [held]
                    { $number ->
                        [0] Sometimes I simply tell the truth.
                        [1] Doubt has its price.
                        [2] All there, as I said.
                       *[3] You looked for a trick.
                    }
                [lost]
                    { $number ->
                        [0] Interesting. Do go on.
                        [1] A die is a fair price for a lesson.
                        [2] I learn more this way.
                       *[3] So that is how it goes.
                    }
                [out]
                    { $number ->
                        [0] I have seen enough, for now.
                       *[1] Well played. I was paying attention.
                    }
               *[champion]
                    { $number ->
                        [0] The reading is over.
                       *[1] Come back when you have changed.
                    }
            }
    }
