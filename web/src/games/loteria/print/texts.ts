import { defineTexts, plural, type Refusal } from "../../../kit";
import { explainDeck } from "../decks";
import { t as words } from "../texts";
import type { Shortage } from "../types";

interface Facts extends Shortage {
  name?: string;
}

const en = {
  newSet: "A new set of tablas",
  title: "Title",
  count: "How many",
  side: "Size",
  perPage: "On each page",
  paper: "Paper",
  letter: "Letter",
  inkSaving: "Save ink: outlines to colour in",
  caller: "Add the caller’s cards and checklist",
  morePages: (count: number) => `${count} more pages. You need none if a screen calls the cards.`,
  make: "Make the PDF",
  making: "Making the PDF…",
  made: (count: number) =>
    `The PDF has ${plural(count, "tabla", "different tablas")}. The set’s code is at the foot of each:`,
  downloadAgain: "Download again",
  takeDeck: "Download the deck, to call from another computer",
  spares: "Spares to add",
  addMore: (count: number) => `Tablas 1 to ${count} stay as they are, and spares are numbered from ${count + 1}.`,
  startNewSet: "Start a new set",
  sparePages: (first: number, last: number) =>
    `For the spares alone, print ${first === last ? `page ${first}` : `pages ${first} to ${last}`}. The new code checks the earlier tablas too.`,
  tablas: (count: number) => plural(count, "tabla", "tablas"),
  replaced: (set: string) => `The new set plays in place of ${set}.`,
  dropped: (set: string) => `Printed set ${set} no longer plays.`,
  sharedLines: (first: number) => `The deck is small, so from tabla ${first} on some have a line in common.`,
  call: "Call this set",
  haveCode: "Already printed?",
  code: "The code at the foot of a tabla",
  recent: "Printed here:",
  useSet: "Use this set",
  printAgain: "Print it again",
  otherDeck: (cards: number) =>
    `That set was printed from a deck of ${cards} cards. Choose that deck first, or add it from its file.`,
  sameDeck: "Is this the deck that was printed?",
  topRow: (row: string) => `The code may be from another deck. With this one, the top row of tabla 1 is: ${row}.`,
  rowMatches: "It matches",
  rowDiffers: "It differs",
  wrongDeck: "That set was printed from another deck. Choose that deck, or scan the QR code on the caller’s checklist.",
  noPhones: "No phones? Play on paper, and this table checks the winners.",
  printTablas: "Print tablas",
  inPlay: "Printed tablas play too, from set",
  withoutPaper: "Play without paper",
  backToTable: "Back to the table",
  errors: {
    too_large: () => "That is too much for one PDF. Ask for fewer tablas, or use fewer pictures.",
    too_much_text: () => "That is too much text for one PDF. Ask for fewer tablas, or shorten the longest names.",
    bad_set: () => "That is no set code. It has ten letters and digits: compare it with the foot of a tabla.",
    deck_too_small: (facts: Facts) => words.errors.deck_too_small(facts),
    bad_picture: ({ name }: Facts) =>
      `The server no longer has the picture of “${name}”. Edit the deck and add it again.`,
  },
};

const es: typeof en = {
  newSet: "Una serie nueva de tablas",
  title: "Título",
  count: "Cuántas",
  side: "Tamaño",
  perPage: "Por página",
  paper: "Papel",
  letter: "Carta",
  inkSaving: "Ahorrar tinta: dibujos para colorear",
  caller: "Añadir las cartas y la lista de quien canta",
  morePages: (count) => `${count} páginas más. No hacen falta si una pantalla canta las cartas.`,
  make: "Crear el PDF",
  making: "Creando el PDF…",
  made: (count) =>
    `El PDF tiene ${plural(count, "tabla", "tablas distintas")}. El código de la serie va al pie de cada una:`,
  downloadAgain: "Descargar otra vez",
  takeDeck: "Descargar la baraja, para cantar en otra computadora",
  spares: "Tablas de más",
  addMore: (count) => `Las tablas 1 a ${count} no cambian, y las de más se numeran desde la ${count + 1}.`,
  startNewSet: "Empezar otra serie",
  sparePages: (first, last) =>
    `Para tener solo las de más, imprime ${first === last ? `la página ${first}` : `las páginas ${first} a ${last}`}. El código nuevo también revisa las tablas anteriores.`,
  tablas: (count) => plural(count, "tabla", "tablas"),
  replaced: (set) => `La serie nueva juega en lugar de ${set}.`,
  dropped: (set) => `La serie impresa ${set} ya no juega.`,
  sharedLines: (first) => `La baraja es pequeña: desde la tabla ${first}, algunas comparten una línea.`,
  call: "Cantar esta serie",
  haveCode: "¿Ya las imprimiste?",
  code: "El código al pie de una tabla",
  recent: "Impresas aquí:",
  useSet: "Usar esta serie",
  printAgain: "Reimprimir",
  otherDeck: (cards) =>
    `Esa serie se imprimió con una baraja de ${cards} cartas. Elige primero esa baraja, o añádela desde su archivo.`,
  sameDeck: "¿Es esta la baraja que se imprimió?",
  topRow: (row) => `El código puede ser de otra baraja. Con esta, la primera fila de la tabla 1 es: ${row}.`,
  rowMatches: "Coincide",
  rowDiffers: "No coincide",
  wrongDeck: "Esa serie se imprimió con otra baraja. Elígela, o escanea el código QR de la lista de quien canta.",
  noPhones: "¿Sin teléfonos? Jueguen en papel, y esta mesa comprueba quién gana.",
  printTablas: "Imprimir tablas",
  inPlay: "También juegan las tablas impresas de la serie",
  withoutPaper: "Jugar sin papel",
  backToTable: "Volver a la mesa",
  errors: {
    too_large: () => "Es demasiado para un PDF. Pide menos tablas, o usa menos imágenes.",
    too_much_text: () => "Es demasiado texto para un PDF. Pide menos tablas, o acorta los nombres más largos.",
    bad_set: () => "Ese código no es de una serie. Tiene diez letras y cifras: compáralo con el pie de una tabla.",
    deck_too_small: (facts: Facts) => words.errors.deck_too_small(facts),
    bad_picture: ({ name }) => `El servidor ya no tiene la imagen de «${name}». Edita la baraja y añádela de nuevo.`,
  },
};

const fr: typeof en = {
  newSet: "Une nouvelle série de cartons",
  title: "Titre",
  count: "Combien",
  side: "Taille",
  perPage: "Par page",
  paper: "Papier",
  letter: "Letter",
  inkSaving: "Économiser l’encre : dessins à colorier",
  caller: "Ajouter les cartes et la liste du meneur",
  morePages: (count) => `${count} pages de plus. Inutiles si un écran annonce les cartes.`,
  make: "Créer le PDF",
  making: "Création du PDF…",
  made: (count) =>
    `Le PDF contient ${plural(count, "carton", "cartons différents")}. Le code de la série figure en bas :`,
  downloadAgain: "Télécharger à nouveau",
  takeDeck: "Télécharger le jeu, pour un autre ordinateur",
  spares: "Cartons en plus",
  addMore: (count) =>
    `Les cartons 1 à ${count} ne changent pas, et les suivants sont numérotés à partir de ${count + 1}.`,
  startNewSet: "Commencer une autre série",
  sparePages: (first, last) =>
    `Pour les seuls cartons en plus, imprimez ${first === last ? `la page ${first}` : `les pages ${first} à ${last}`}. Le nouveau code vérifie aussi les anciens.`,
  tablas: (count) => plural(count, "carton", "cartons"),
  replaced: (set) => `La nouvelle série remplace ${set}.`,
  dropped: (set) => `La série imprimée ${set} ne joue plus.`,
  sharedLines: (first) => `Le jeu est petit : à partir du carton ${first}, certains ont une ligne en commun.`,
  call: "Jouer cette série",
  haveCode: "Déjà imprimés ?",
  code: "Le code au bas d’un carton",
  recent: "Imprimées ici :",
  useSet: "Utiliser cette série",
  printAgain: "Réimprimer",
  otherDeck: (cards) =>
    `Cette série vient d’un jeu de ${cards} cartes. Choisissez d’abord ce jeu, ou ajoutez-le depuis son fichier.`,
  sameDeck: "Est-ce bien le jeu qui a été imprimé ?",
  topRow: (row) => `Le code vient peut-être d’un autre jeu. Avec celui-ci, la première ligne du carton 1 est : ${row}.`,
  rowMatches: "C’est la même",
  rowDiffers: "Elle est différente",
  wrongDeck: "Cette série vient d’un autre jeu. Choisissez-le, ou scannez le code QR de la liste du meneur.",
  noPhones: "Pas de téléphones ? Jouez sur papier, et cette table vérifie les gagnants.",
  printTablas: "Imprimer des cartons",
  inPlay: "Des cartons imprimés jouent aussi, de la série",
  withoutPaper: "Jouer sans papier",
  backToTable: "Retour à la table",
  errors: {
    too_large: () => "C’est trop pour un PDF. Demandez moins de cartons, ou utilisez moins d’images.",
    too_much_text: () => "C’est trop de texte pour un PDF. Demandez moins de cartons, ou abrégez les noms longs.",
    bad_set: () => "Ce n’est pas un code de série. Il a dix lettres et chiffres : comparez-le au bas d’un carton.",
    deck_too_small: (facts: Facts) => words.errors.deck_too_small(facts),
    bad_picture: ({ name }) => `Le serveur n’a plus l’image de « ${name} ». Modifiez le jeu pour la rajouter.`,
  },
};

export const t = defineTexts({ en, es, fr });

/** Words a refusal to print, or of a set's code. */
export function explain(refusal: Refusal): string {
  const errors: Record<string, (facts: Facts) => string> = t.errors;
  return errors[refusal.code]?.((refusal.details ?? {}) as Facts) ?? explainDeck(refusal);
}
