### Table talk of the levels’ clockwork figures. It claims no style or memory.
###
### A line fits a bubble of about 28 letters. Easy is a wind-up toy, Medium a workshop hand, Hard a
### smith and Master a mathematician. [jump] follows a big raise; [won] and [lost] follow a call.

# $character (str), $occasion (str)
line =
    { $character ->
        [easy]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Freshly wound!
                       *[1] Which way up is the cup?
                    }
                [jump]
                    { $number ->
                        [0] Wheee!
                       *[1] Oops, my spring slipped.
                    }
                [won]
                    { $number ->
                        [0] Was that good?
                        [1] I did a win!
                        [2] Ding ding!
                       *[3] Again, again!
                    }
                [lost]
                    { $number ->
                        [0] Boing.
                        [1] There goes a spring.
                        [2] I only count to six.
                       *[3] Something fell off.
                    }
               *[out]
                    { $number ->
                        [0] Winding… down…
                       *[1] Back in the toy box.
                    }
            }
        [medium]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Oiled and ready.
                       *[1] Shift starts now.
                    }
                [jump]
                    { $number ->
                        [0] Up a gear.
                       *[1] Full steam.
                    }
                [won]
                    { $number ->
                        [0] Like clockwork.
                        [1] Measured twice.
                        [2] That fits nicely.
                       *[3] Good, honest work.
                    }
                [lost]
                    { $number ->
                        [0] A loose screw.
                        [1] Needs more oil.
                        [2] Slipped a tooth.
                       *[3] Back to the bench.
                    }
               *[out]
                    { $number ->
                        [0] Clocking off.
                       *[1] Closed for repairs.
                    }
            }
        [hard]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Sit. Roll.
                       *[1] I do not blink.
                    }
                [jump]
                    { $number ->
                        [0] Feel the heat.
                       *[1] Heavier.
                    }
                [won]
                    { $number ->
                        [0] You bent first.
                        [1] Hammered flat.
                        [2] Cold iron.
                       *[3] I heard you creak.
                    }
                [lost]
                    { $number ->
                        [0] Only a dent.
                        [1] Sparks. No more.
                        [2] That tempers me.
                       *[3] Strike again.
                    }
               *[out]
                    { $number ->
                        [0] The forge goes cold.
                       *[1] Well struck.
                    }
            }
       *[master]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Shall we compute?
                       *[1] Every cup is a sum.
                    }
                [jump]
                    { $number ->
                        [0] Let us skip ahead.
                       *[1] A larger theorem.
                    }
                [won]
                    { $number ->
                        [0] As calculated.
                        [1] Which was to be shown.
                        [2] An elegant result.
                       *[3] The odds were polite.
                    }
                [lost]
                    { $number ->
                        [0] Within tolerance.
                        [1] A charming outlier.
                        [2] I shall recalculate.
                       *[3] Unlikely, yet there.
                    }
               *[out]
                    { $number ->
                        [0] I stand corrected.
                       *[1] My proof had a gap.
                    }
            }
    }
