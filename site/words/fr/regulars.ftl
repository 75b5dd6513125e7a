line =
    { $character ->
        [finch]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Si je mens, je rougis.
                        [1] C’est mal, d’être honnête ?
                       *[2] Mamie m’interdit de mentir.
                    }
                [style]
                    { $number ->
                        [0] J’en avais. Comme toujours.
                        [1] Tu vois ? J’en avais.
                       *[2] Je n’annonce que ce que j’ai.
                    }
                [won]
                    { $number ->
                        [0] Attends, j’ai gagné ?
                        [1] Je progresse !
                        [2] Tout le monde a vu ?
                       *[3] Je ne tremble plus.
                    }
                [caught]
                    { $number ->
                        [0] Pardon, mais c’était faux.
                       *[1] Sans vouloir te vexer.
                    }
                [held]
                    { $number ->
                        [0] Ils y étaient vraiment !
                       *[1] La vérité paie, dit Mamie.
                    }
                [lost]
                    { $number ->
                        [0] J’espérais plus de chance.
                        [1] C’est normal, ça ?
                        [2] J’apprends encore.
                       *[3] Ne dis rien à Mamie.
                    }
                [out]
                    { $number ->
                       *[0] Merci pour l’invitation.
                    }
               *[champion]
                    { $number ->
                       *[0] Quand Mamie va savoir ça !
                    }
            }
        [mabel]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Je ne te crois pas.
                        [1] Pas de salades.
                       *[2] Je doute même de ma mère.
                    }
                [style]
                    { $number ->
                        [0] Dans le doute, je conteste.
                        [1] Je ne gobe rien, mon chou.
                       *[2] Mieux vaut tôt que trop tard.
                    }
                [won]
                    { $number ->
                        [0] Quarante ans de comptoir.
                        [1] La même chose, mon chou ?
                        [2] Et hop, dans la caisse.
                       *[3] Servi sans faux col.
                    }
                [caught]
                    { $number ->
                        [0] À d’autres !
                       *[1] Coupée à l’eau, l’enchère.
                    }
                [held]
                    { $number ->
                        [0] Plein à ras bord.
                       *[1] Vas-y, recompte.
                    }
                [lost]
                    { $number ->
                        [0] Je n’y crois toujours pas.
                        [1] Fais voir ces gobelets.
                        [2] Ça ne prouve rien.
                       *[3] On a bousculé la table.
                    }
                [out]
                    { $number ->
                       *[0] Bon. Je compte les cuillères.
                    }
               *[champion]
                    { $number ->
                       *[0] On ferme ! Videz vos verres.
                    }
            }
        [otto]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Barboter ? Moi, je plonge.
                        [1] Je ne joue pas en eau douce.
                       *[2] J’avance par bonds.
                    }
                [style]
                    { $number ->
                        [0] Allez, on se jette à l’eau !
                        [1] Grosse vague en vue.
                       *[2] Tu sais nager ?
                    }
                [won]
                    { $number ->
                        [0] On garde le cap.
                        [1] Belle prise.
                        [2] Arrivé à bon port.
                       *[3] J’ai le vent en poupe.
                    }
                [caught]
                    { $number ->
                        [0] Tu n’as plus pied.
                       *[1] Ferré, et remonté.
                    }
                [held]
                    { $number ->
                        [0] Étanche, celle-là.
                       *[1] Elle flotte !
                    }
                [lost]
                    { $number ->
                        [0] Tous aux pompes !
                        [1] Quel beau plouf, quand même.
                        [2] Un grain, rien de plus.
                       *[3] Plus léger, plus rapide.
                    }
                [out]
                    { $number ->
                       *[0] Je coule pavillon haut.
                    }
               *[champion]
                    { $number ->
                       *[0] La mer sourit aux audacieux.
                    }
            }
        [ines]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Passe devant. Je te suis.
                        [1] Je note toutes mes proies.
                       *[2] Choisis ton cap.
                    }
                [style]
                    { $number ->
                        [0] Juste derrière toi.
                        [1] Encore un peu plus près.
                       *[2] Toujours dans ton sillage.
                    }
                [won]
                    { $number ->
                        [0] La capitaine a raison.
                        [1] Un butin est un butin.
                        [2] Butin par-dessus bord !
                       *[3] Baisse pavillon.
                    }
                [caught]
                    { $number ->
                        [0] À portée d’abordage.
                       *[1] Une encablure de trop.
                    }
                [held]
                    { $number ->
                        [0] Ma poudre était sèche.
                       *[1] Tu as viré trop tôt.
                    }
                [lost]
                    { $number ->
                        [0] Je m’en souviendrai.
                        [1] Noté au journal de bord.
                        [2] La brume te sauve.
                       *[3] Fuis donc. J’ai le temps.
                    }
                [out]
                    { $number ->
                       *[0] Je connais tes voiles.
                    }
               *[champion]
                    { $number ->
                       *[0] Patience, puis abordage.
                    }
            }
        [bram]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Fiez-vous à mon ouverture.
                        [1] Chaque client a son dossier.
                       *[2] Une petite offre pour vous.
                    }
                [style]
                    { $number ->
                        [0] Lisez les petites lignes.
                        [1] Première offre sans provision.
                       *[2] Un compte vide, mais chic.
                    }
                [won]
                    { $number ->
                        [0] Les chiffres ne mentent pas.
                        [1] Payé rubis sur l’ongle.
                        [2] Un joli dividende.
                       *[3] Encaissé, avec gratitude.
                    }
                [caught]
                    { $number ->
                        [0] À découvert, je le crains.
                       *[1] Provision insuffisante.
                    }
                [held]
                    { $number ->
                        [0] Tout était couvert.
                       *[1] Le coffre n’était pas vide.
                    }
                [lost]
                    { $number ->
                        [0] C’est inscrit au registre.
                        [1] À rendre avec intérêts.
                        [2] Un produit d’appel.
                       *[3] Le marché est puéril.
                    }
                [out]
                    { $number ->
                       *[0] Je garde le registre.
                    }
               *[champion]
                    { $number ->
                       *[0] Ravi de traiter avec vous.
                    }
            }
       *[zora]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Je t’attendais.
                        [1] Montre-moi tes habitudes.
                       *[2] Joue. J’observe.
                    }
                [style]
                    { $number ->
                        [0] Déchiffre ça, si tu peux.
                        [1] Chaque tirage est unique.
                       *[2] Je commence. Tu te dévoiles.
                    }
                [won]
                    { $number ->
                        [0] C’était écrit.
                        [1] Le marc était clair.
                        [2] Les astres sont ponctuels.
                       *[3] Le destin sait vivre.
                    }
                [caught]
                    { $number ->
                        [0] Je lis les gens, pas le marc.
                       *[1] Les gobelets disent non.
                    }
                [held]
                    { $number ->
                        [0] Le doute a un prix.
                       *[1] Tout y est, je l’avais dit.
                    }
                [lost]
                    { $number ->
                        [0] Intéressant. Continue.
                        [1] Une leçon à bas prix.
                        [2] J’en apprends plus ainsi.
                       *[3] Ah. Je vois.
                    }
                [out]
                    { $number ->
                       *[0] J’en ai assez vu.
                    }
               *[champion]
                    { $number ->
                       *[0] La séance est terminée.
                    }
            }
    }
