### The regulars’ table talk

line =
    { $character ->
        [finch]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Si miento, me pongo rojo.
                        [1] ¿Aquí vale decir la verdad?
                       *[2] Mi abuela dice: no mientas.
                    }
                [style]
                    { $number ->
                        [0] Sí tenía. Siempre tengo.
                        [1] ¿Ves? Sí tenía.
                       *[2] Solo digo caras que tengo.
                    }
                [won]
                    { $number ->
                        [0] Espera, ¿gané yo?
                        [1] ¡Ya voy aprendiendo!
                        [2] ¿Lo vieron todos?
                       *[3] Ya casi no tiemblo.
                    }
                [caught]
                    { $number ->
                        [0] Perdón, no era cierto.
                       *[1] Espero no haber ofendido.
                    }
                [held]
                    { $number ->
                        [0] ¡De verdad estaban!
                       *[1] Mi abuela tenía razón.
                    }
                [lost]
                    { $number ->
                        [0] Esperaba más suerte.
                        [1] ¿Eso es normal?
                        [2] Es que soy nuevo.
                       *[3] Que no lo sepa mi abuela.
                    }
                [out]
                    { $number ->
                       *[0] Gracias por invitarme.
                    }
               *[champion]
                    { $number ->
                       *[0] ¡Cuando lo sepa mi abuela!
                    }
            }
        [mabel]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] No te creo nada.
                        [1] A mí, sin cuentos.
                       *[2] Ni a mi madre le creo.
                    }
                [style]
                    { $number ->
                        [0] Ante la duda, dudo.
                        [1] Aquí no se fía, cariño.
                       *[2] Piensa mal y acertarás.
                    }
                [won]
                    { $number ->
                        [0] Cuarenta años tras la barra.
                        [1] ¿Te sirvo otra, cariño?
                        [2] Al frasco de las propinas.
                       *[3] Esa me salió sin espuma.
                    }
                [caught]
                    { $number ->
                        [0] A otro perro con ese hueso.
                       *[1] Ese vino venía aguado.
                    }
                [held]
                    { $number ->
                        [0] Yo sirvo hasta el borde.
                       *[1] Anda, cuéntalos.
                    }
                [lost]
                    { $number ->
                        [0] Sigo sin creérmelo.
                        [1] Voy a revisar esos dados.
                        [2] Eso no prueba nada.
                       *[3] Alguien movió la mesa.
                    }
                [out]
                    { $number ->
                       *[0] Voy a contar las cucharas.
                    }
               *[champion]
                    { $number ->
                       *[0] Cerramos. Cada uno a su casa.
                    }
            }
        [otto]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Yo me tiro de cabeza.
                        [1] Yo no navego en charcos.
                       *[2] Yo subo como la marea.
                    }
                [style]
                    { $number ->
                        [0] ¡Al agua, patos!
                        [1] ¡Ahí viene la ola!
                       *[2] ¿Sabes nadar?
                    }
                [won]
                    { $number ->
                        [0] ¡Firme el timón!
                        [1] ¡Buena pesca!
                        [2] Llegamos a buen puerto.
                       *[3] ¡Viento en popa!
                    }
                [caught]
                    { $number ->
                        [0] Ahí ya no hacías pie.
                       *[1] Por la boca muere el pez.
                    }
                [held]
                    { $number ->
                        [0] Ni una gota le entra.
                       *[1] ¡Y flota!
                    }
                [lost]
                    { $number ->
                        [0] ¡A sacar agua!
                        [1] Valió el chapuzón.
                        [2] Un chubasco, nada más.
                       *[3] Menos carga, más nudos.
                    }
                [out]
                    { $number ->
                       *[0] Me hundo con bandera y todo.
                    }
               *[champion]
                    { $number ->
                       *[0] El mar es de los valientes.
                    }
            }
        [ines]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Adelante. Yo te sigo.
                        [1] Anoto a cada presa.
                       *[2] Elige rumbo.
                    }
                [style]
                    { $number ->
                        [0] Justo detrás de ti.
                        [1] Un poco más cerca.
                       *[2] Sigo en tu estela.
                    }
                [won]
                    { $number ->
                        [0] Donde manda capitana…
                        [1] Botín es botín.
                        [2] ¡Botín al agua!
                       *[3] Arría tu bandera.
                    }
                [caught]
                    { $number ->
                        [0] A tiro de abordaje.
                       *[1] Te pasaste una milla.
                    }
                [held]
                    { $number ->
                        [0] Mi pólvora estaba seca.
                       *[1] Viraste antes de tiempo.
                    }
                [lost]
                    { $number ->
                        [0] Me acordaré de esto.
                        [1] Esto va a la bitácora.
                        [2] Maldita niebla.
                       *[3] Huye. Tengo paciencia.
                    }
                [out]
                    { $number ->
                       *[0] Ya conozco tus velas.
                    }
               *[champion]
                    { $number ->
                       *[0] Sin prisa, y al abordaje.
                    }
            }
        [bram]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Confíe en mi primera oferta.
                        [1] A cada cliente, su ficha.
                       *[2] Le traigo una pequeña oferta.
                    }
                [style]
                    { $number ->
                        [0] Lea siempre la letra pequeña.
                        [1] Abrí sin respaldo alguno.
                       *[2] Cuenta vacía, pero elegante.
                    }
                [won]
                    { $number ->
                        [0] Los números no mienten.
                        [1] Deuda saldada.
                        [2] Un bonito dividendo.
                       *[3] A mi cuenta, gracias.
                    }
                [caught]
                    { $number ->
                        [0] Me temo que hay sobregiro.
                       *[1] Cheque sin fondos.
                    }
                [held]
                    { $number ->
                        [0] Tenía fondos, fíjese.
                       *[1] La bóveda no estaba vacía.
                    }
                [lost]
                    { $number ->
                        [0] Queda en los libros.
                        [1] Lo cobraré con intereses.
                        [2] Llámelo inversión.
                       *[3] El mercado es caprichoso.
                    }
                [out]
                    { $number ->
                       *[0] Los libros me los quedo.
                    }
               *[champion]
                    { $number ->
                       *[0] Un placer hacer negocios.
                    }
            }
       *[zora]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Te estaba esperando.
                        [1] Muéstrame tus manías.
                       *[2] Juega. Yo observo.
                    }
                [style]
                    { $number ->
                        [0] Descífralo, si puedes.
                        [1] No hay dos lecturas iguales.
                       *[2] Yo empiezo. Tú te delatas.
                    }
                [won]
                    { $number ->
                        [0] Estaba escrito.
                        [1] Las cartas eran claras.
                        [2] Los astros son puntuales.
                       *[3] El destino tiene modales.
                    }
                [caught]
                    { $number ->
                        [0] Leo miradas, no cartas.
                       *[1] Los dados dicen otra cosa.
                    }
                [held]
                    { $number ->
                        [0] Dudar tiene su precio.
                       *[1] Ahí están, como predije.
                    }
                [lost]
                    { $number ->
                        [0] Interesante. Continúa.
                        [1] Una lección barata.
                        [2] Así aprendo más.
                       *[3] Ah. Ya veo.
                    }
                [out]
                    { $number ->
                       *[0] Ya vi suficiente.
                    }
               *[champion]
                    { $number ->
                       *[0] La lectura ha terminado.
                    }
            }
    }
