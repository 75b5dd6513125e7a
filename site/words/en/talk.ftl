### Table talk. A level that borrows the portrait says these too, so they claim no style or memory.

# $character (str), $occasion (str)
line =
    { $character ->
        [finch]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] First time they’ve let me play.
                       *[1] Is this seat taken? It is now.
                    }
                [jump]
                    { $number ->
                        [0] Go big, my gran says.
                       *[1] Oh. That came out large.
                    }
                [won]
                    { $number ->
                        [0] Wait, I won that?
                        [1] I’m getting good at this.
                        [2] Did everyone see?
                        [3] I must write home about that.
                       *[4] My hands have stopped shaking.
                    }
                [lost]
                    { $number ->
                        [0] It felt right at the time.
                        [1] That was my lucky die.
                        [2] Can I have that one back?
                       *[3] I counted on my fingers, too.
                    }
               *[out]
                    { $number ->
                       *[0] I’ll go and sweep up.
                    }
            }
        [mabel]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Sit down, love. Mind the candle.
                       *[1] Wipe your feet, and we’ll begin.
                    }
                [jump]
                    { $number ->
                        [0] Let’s not be all night.
                       *[1] Make that a double.
                    }
                [won]
                    { $number ->
                        [0] Forty years behind that bar.
                        [1] That one’s not on the house.
                        [2] Same again, love?
                        [3] Pop it in the jar.
                       *[4] Poured that one nicely.
                    }
                [lost]
                    { $number ->
                        [0] That’s going on your tab.
                        [1] Well, I never.
                        [2] Spilt that one.
                       *[3] Who polished these dice?
                    }
               *[out]
                    { $number ->
                       *[0] Those glasses won’t wash themselves.
                    }
            }
        [otto]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Fair winds, and foul dice.
                       *[1] Cast off, then.
                    }
                [jump]
                    { $number ->
                        [0] Full sail.
                       *[1] Tide’s rising.
                    }
                [won]
                    { $number ->
                        [0] I could smell that one coming.
                        [1] Steady as she goes.
                        [2] A fine catch.
                        [3] Safe in harbour.
                       *[4] The wind’s behind me.
                    }
                [lost]
                    { $number ->
                        [0] Die overboard.
                        [1] I’ve weathered worse.
                        [2] Taking on water.
                       *[3] That rock was not on the chart.
                    }
               *[out]
                    { $number ->
                       *[0] Sunk with all hands.
                    }
            }
        [ines]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] My table. My rules. Roughly.
                       *[1] Cutlasses under the chairs, please.
                    }
                [jump]
                    { $number ->
                        [0] Keep up.
                       *[1] Run out the big guns.
                    }
                [won]
                    { $number ->
                        [0] Never doubt the captain.
                        [1] Plunder is plunder.
                        [2] Walk the plank, little die.
                        [3] Strike your colours.
                       *[4] One more for the chest.
                    }
                [lost]
                    { $number ->
                        [0] A tactical retreat.
                        [1] A scratch on the paintwork.
                        [2] Who was on lookout?
                       *[3] I never liked that die.
                    }
               *[out]
                    { $number ->
                       *[0] Mutiny, plain and simple.
                    }
            }
        [bram]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] I shall keep the accounts.
                       *[1] The books are open.
                    }
                [jump]
                    { $number ->
                        [0] A modest investment.
                       *[1] Prices are going up.
                    }
                [won]
                    { $number ->
                        [0] The figures never lie.
                        [1] Paid in full.
                        [2] A tidy dividend.
                        [3] Shall I write a receipt?
                       *[4] Carried forward, with thanks.
                    }
                [lost]
                    { $number ->
                        [0] A rounding error.
                        [1] Most irregular.
                        [2] I shall call that expenses.
                       *[3] Pass me the red ink.
                    }
               *[out]
                    { $number ->
                       *[0] Bankrupt. How novel.
                    }
            }
       *[zora]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] The candle leans. We may begin.
                       *[1] A good night for omens.
                    }
                [jump]
                    { $number ->
                        [0] The signs are generous.
                       *[1] The moon is waxing.
                    }
                [won]
                    { $number ->
                        [0] As foretold.
                        [1] The leaves were quite clear.
                        [2] The stars are punctual.
                        [3] It was in the cards.
                       *[4] Fate has good manners.
                    }
                [lost]
                    { $number ->
                        [0] The mists were thick.
                        [1] I foresaw that, naturally.
                        [2] A smudge on the crystal.
                       *[3] The stars shall hear of this.
                    }
               *[out]
                    { $number ->
                       *[0] I see a chair by the fire.
                    }
            }
    }
