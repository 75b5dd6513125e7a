### Table talk of the levels’ clockwork figures

line =
    { $character ->
        [easy]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] ¡Me acaban de dar cuerda!
                       *[1] ¿El cubilete va así?
                    }
                [jump]
                    { $number ->
                        [0] ¡Yupiii!
                       *[1] Uy, se me soltó el resorte.
                    }
                [won]
                    { $number ->
                        [0] ¿Eso fue bueno?
                        [1] ¡Me salió, me salió!
                        [2] ¡Tilín, tilín!
                       *[3] ¡Otra vez, otra vez!
                    }
                [lost]
                    { $number ->
                        [0] Boing.
                        [1] Adiós, resorte.
                        [2] Solo sé contar hasta seis.
                       *[3] Se me cayó algo.
                    }
               *[out]
                    { $number ->
                        [0] Sin… cuer… da…
                       *[1] Al baúl de los juguetes.
                    }
            }
        [medium]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Con aceite y a punto.
                       *[1] Empieza la jornada.
                    }
                [jump]
                    { $number ->
                        [0] Una marcha más.
                       *[1] A todo vapor.
                    }
                [won]
                    { $number ->
                        [0] Como un reloj.
                        [1] Lo medí dos veces.
                        [2] Encaja perfecto.
                       *[3] Trabajo bien hecho.
                    }
                [lost]
                    { $number ->
                        [0] Un tornillo flojo.
                        [1] Le falta aceite.
                        [2] Saltó un engranaje.
                       *[3] De vuelta al taller.
                    }
               *[out]
                    { $number ->
                        [0] Fin de la jornada.
                       *[1] Cerrado por reparaciones.
                    }
            }
        [hard]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Siéntate. Tira.
                       *[1] Yo no parpadeo.
                    }
                [jump]
                    { $number ->
                        [0] Más fuego.
                       *[1] Más peso.
                    }
                [won]
                    { $number ->
                        [0] Cediste primero.
                        [1] De un martillazo.
                        [2] Hierro frío.
                       *[3] Te oí crujir.
                    }
                [lost]
                    { $number ->
                        [0] Una abolladura.
                        [1] Chispas. Nada más.
                        [2] Eso me templa.
                       *[3] Golpea otra vez.
                    }
               *[out]
                    { $number ->
                        [0] La fragua se apaga.
                       *[1] Buen golpe.
                    }
            }
       *[master]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] ¿Calculamos?
                       *[1] Cada cubilete es una suma.
                    }
                [jump]
                    { $number ->
                        [0] Saltemos unos pasos.
                       *[1] Un teorema mayor.
                    }
                [won]
                    { $number ->
                        [0] Según lo calculado.
                        [1] Queda demostrado.
                        [2] Un resultado elegante.
                       *[3] El azar fue cortés.
                    }
                [lost]
                    { $number ->
                        [0] Dentro del margen.
                        [1] Qué encantadora anomalía.
                        [2] Habrá que recalcular.
                       *[3] Improbable, pero cierto.
                    }
               *[out]
                    { $number ->
                        [0] Acepto la refutación.
                       *[1] Mi prueba tenía un hueco.
                    }
            }
    }
