### The regulars’ table talk
###
### A line fits a bubble of about 28 letters. Keep each voice, not each joke. Whoever is spoken to
### may be of any gender.

# $character (str), $occasion (str)
line =
    { $character ->
        [finch]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] I never fib. I blush.
                        [1] Is honesty bad here?
                       *[2] Gran said to be honest.
                    }
                [style]
                    { $number ->
                        [0] I did have some. I always do.
                        [1] See? I had them.
                       *[2] I only bid faces I’ve got.
                    }
                [won]
                    { $number ->
                        [0] Wait, I won that?
                        [1] I’m getting good!
                        [2] Did everyone see?
                       *[3] I’ve stopped shaking.
                    }
                [caught]
                    { $number ->
                        [0] Sorry, that wasn’t true.
                       *[1] I hope that wasn’t rude.
                    }
                [held]
                    { $number ->
                        [0] They were really there!
                       *[1] Honesty pays, Gran says.
                    }
                [lost]
                    { $number ->
                        [0] I expected more luck.
                        [1] Is that meant to happen?
                        [2] Still learning.
                       *[3] Don’t tell Gran.
                    }
                [out]
                    { $number ->
                       *[0] Thank you for having me.
                    }
               *[champion]
                    { $number ->
                       *[0] Wait until Gran hears.
                    }
            }
        [mabel]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] I don’t believe you.
                        [1] No tall tales.
                       *[2] I doubt my own mother.
                    }
                [style]
                    { $number ->
                        [0] When in doubt, call.
                        [1] I take nobody’s word, love.
                       *[2] Better soon than sorry.
                    }
                [won]
                    { $number ->
                        [0] Forty years behind that bar.
                        [1] Same again, love?
                        [2] Pop it in the jar.
                       *[3] Poured that one nicely.
                    }
                [caught]
                    { $number ->
                        [0] Pull the other one.
                       *[1] Watered down, that bid.
                    }
                [held]
                    { $number ->
                        [0] Full measure, every drop.
                       *[1] Go on, count them.
                    }
                [lost]
                    { $number ->
                        [0] I still don’t believe it.
                        [1] I’m checking those cups.
                        [2] That proves nothing.
                       *[3] Somebody jogged the table.
                    }
                [out]
                    { $number ->
                       *[0] Right. I’m counting the spoons.
                    }
               *[champion]
                    { $number ->
                       *[0] Time, please. Drink up.
                    }
            }
        [otto]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] I don’t paddle. I dive.
                        [1] Small bids are for ponds.
                       *[2] I bid in leaps.
                    }
                [style]
                    { $number ->
                        [0] Why wade when you can jump?
                        [1] Big wave coming.
                       *[2] Can you swim?
                    }
                [won]
                    { $number ->
                        [0] Steady as she goes.
                        [1] A fine catch.
                        [2] Safe in harbour.
                       *[3] The wind’s behind me.
                    }
                [caught]
                    { $number ->
                        [0] Out of your depth.
                       *[1] Hooked, and landed.
                    }
                [held]
                    { $number ->
                        [0] Watertight, that one.
                       *[1] She floats!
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
                       *[0] Down with the flag flying.
                    }
               *[champion]
                    { $number ->
                       *[0] Fortune likes a splash.
                    }
            }
        [ines]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Lead on. I’ll follow.
                        [1] I log everyone I chase.
                       *[2] Pick a course.
                    }
                [style]
                    { $number ->
                        [0] Right behind you.
                        [1] Just a little closer.
                       *[2] Still in your wake.
                    }
                [won]
                    { $number ->
                        [0] Never doubt the captain.
                        [1] Plunder is plunder.
                        [2] Plunder overboard!
                       *[3] Strike your colours.
                    }
                [caught]
                    { $number ->
                        [0] Close enough to board.
                       *[1] Sailed one length too far.
                    }
                [held]
                    { $number ->
                        [0] My powder was dry.
                       *[1] You turned too soon.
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
                       *[0] I know your sails now.
                    }
               *[champion]
                    { $number ->
                       *[0] Slowly, then aboard.
                    }
            }
        [bram]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Do trust my opening bid.
                        [1] Every client has a ledger.
                       *[2] A small offer for you.
                    }
                [style]
                    { $number ->
                        [0] Always read the small print.
                        [1] My first offer had no backing.
                       *[2] A well-dressed empty account.
                    }
                [won]
                    { $number ->
                        [0] The figures never lie.
                        [1] Paid in full.
                        [2] A tidy dividend.
                       *[3] Carried forward, with thanks.
                    }
                [caught]
                    { $number ->
                        [0] Overdrawn, I am afraid.
                       *[1] Insufficient funds.
                    }
                [held]
                    { $number ->
                        [0] Fully backed, as it happens.
                       *[1] The vault was not empty.
                    }
                [lost]
                    { $number ->
                        [0] Noted in the ledger.
                        [1] Repayable with interest.
                        [2] A loss leader.
                       *[3] The market is childish.
                    }
                [out]
                    { $number ->
                       *[0] I keep the ledger.
                    }
               *[champion]
                    { $number ->
                       *[0] A pleasure doing business.
                    }
            }
       *[zora]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] I have been expecting you.
                        [1] Show me your habits.
                       *[2] Play. I am watching.
                    }
                [style]
                    { $number ->
                        [0] Read that if you can.
                        [1] No two readings are alike.
                       *[2] I begin. You reveal.
                    }
                [won]
                    { $number ->
                        [0] As foretold.
                        [1] The leaves were clear.
                        [2] The stars are punctual.
                       *[3] Fate has good manners.
                    }
                [caught]
                    { $number ->
                        [0] I read people, not leaves.
                       *[1] The cups disagree.
                    }
                [held]
                    { $number ->
                        [0] Doubt has its price.
                       *[1] All there, as I said.
                    }
                [lost]
                    { $number ->
                        [0] Interesting. Do go on.
                        [1] A cheap lesson.
                        [2] I learn more this way.
                       *[3] Ah. I see.
                    }
                [out]
                    { $number ->
                       *[0] I have seen enough.
                    }
               *[champion]
                    { $number ->
                       *[0] The reading is over.
                    }
            }
    }
