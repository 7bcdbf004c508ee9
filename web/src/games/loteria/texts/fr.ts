import { formatNumber, plural } from "../../../kit";
import type { Options } from "../types";
import type { en } from "./en";
import { asPlayed, listPatterns, listReasons, type Spoken, spoken, winnerNames } from "./names";

const patterns = {
  line: "Ligne",
  corners: "Coins",
  center: "Centre",
  square: "Carré",
  x: "X",
  frame: "Cadre",
  ell: "L",
  full: "Carton plein",
  own: "Figure libre",
};

const thePatterns = {
  line: "la ligne",
  corners: "les coins",
  center: "le centre",
  square: "le carré",
  x: "le X",
  frame: "le cadre",
  ell: "le L",
  full: "le carton plein",
  own: "la figure libre",
};
const all = (made: Spoken[]) => listPatterns(made, thePatterns);
const any = (wanted: Spoken[]) => listPatterns(wanted, thePatterns, "disjunction");

const reasonWords = {
  no_pattern: "pas encore de figure",
  no_beans: "il manque des haricots",
  not_latest: "la figure n’a pas la dernière carte",
  prize_gone: "ce lot est déjà gagné",
};

const seconds = (count: number) => `${formatNumber(count)} s`;

function describe(options: Options): string {
  const { prizes, places, ties, race_ms, paper } = options;
  const wanted = spoken(options.patterns, options);
  const first = places > 1 ? `${formatNumber(places)} premières personnes à crier` : "première personne à crier";
  const goal =
    prizes === "each" && wanted.length > 1
      ? `${wanted.length} lots, chacun pour ${places > 1 ? "les" : "la"} ${first} : ${all(wanted)}.`
      : `${places > 1 ? "Les" : "La"} ${first} avec ${any(wanted)} ${places > 1 ? "gagnent" : "gagne"}.`;
  const sharing =
    ties === "share" ? `Criez au plus ${seconds(race_ms / 1000)} après le premier cri pour partager.` : "";
  return [goal, sharing, paper && "Les cartons imprimés partagent jusqu’à la carte suivante."]
    .filter(Boolean)
    .join(" ");
}

export const fr: typeof en = {
  patterns,
  shout: "¡Lotería!",
  checking: "Vérification…",
  backIn: (calls) => `De retour dans ${plural(calls, "carte", "cartes")}`,
  getReady: "Préparez-vous !",
  firstCardSoon: "La première carte arrive.",
  tapToMark: "Quand une de vos cartes sort, touchez-la pour y poser un haricot.",
  tapToGuess: "Lisez chaque indice, et touchez la carte qu’il désigne.",
  youCall: "Tirez la première carte quand tout le monde est prêt.",
  whichCard: "Quelle est cette carte ?",
  yourGuess: "votre réponse",
  currentCard: "Carte en cours",
  lastChance: (seconds) => `Dernière chance de crier : ${seconds} s`,
  cardsSoFar: "Cartes sorties",
  newestFirst: "La plus récente en premier.",
  tablaOf: (name, number) => `Carton ${number} de ${name}`,
  whoseTablas: "À qui sont les cartons",
  prizes: "Lots",
  prizeCount: (count) => plural(count, "lot", "lots"),
  playerCount: (count) => plural(count, "joueur", "joueurs"),
  placesLeft: (count) => `Encore ${count}`,
  winningTabla: "Carton gagnant",
  backToTabla: "Revenir à mon carton",
  newTabla: "Nouveau carton à la prochaine manche",
  newTablaFor: (name) => `Nouveau carton pour ${name}`,

  moreWays: "Cartes, papier et lots",
  pause: "Pause",
  resume: "Reprendre",
  nextCard: "Carte suivante",
  nextClue: "Indice suivant",
  reveal: "Révéler",
  enterCard: "Saisir la carte",
  whichCameUp: "Quelle carte est sortie ?",
  nameOrNumber: "Nom ou numéro",
  noSuchCard: "Aucune carte restante ne correspond.",
  drawForMe: "En tirer une pour moi",
  settings: "Réglages de la lotería",
  byHand: "Manuel",
  paceHelp: "À partir de 8 secondes, la voix a le temps de dire l’indice.",
  pauseToCall: "Pour tirer vous-même, mettez en pause et touchez « Carte suivante ».",
  speakHere: "Annoncer les cartes sur cet appareil",
  speakAloud: "Annoncer ici",
  noVoice: "Cet appareil n’a pas de voix pour cette langue.",
  autoBeans: "Poser mes haricots pour moi (pour les petits)",
  autoBeansFor: (name) => `Poser automatiquement les haricots de ${name}`,
  addChild: "Ajouter ici le carton d’un enfant",
  name: "Nom",
  add: "Ajouter",
  prizeForAny: "Un seul lot, pour l’une de ces figures.",
  prizeForEach: "Un lot par figure.",
  needsClue: (card) => `Il faut un indice par carte, et « ${card} » n’en a pas.`,
  tapCells: "Ou touchez les cases gagnantes",
  addPattern: "Ajouter cette figure",
  cell: (row, column) => `Ligne ${row}, colonne ${column}`,

  somebodyShouted: "On a crié",
  keepYourBeans: "Ne touchez pas à vos haricots.",
  tablaNumber: "Numéro du carton",
  anotherNumber: "Quelqu’un d’autre ? Son numéro de carton",
  check: "Vérifier",
  noSuchTabla: (count) => `Cette série a les cartons 1 à ${count}.`,
  paperTabla: (number) => `Carton n° ${number}`,
  itWins: "Gagné !",
  itDoesNotWin: "Pas gagnant",
  winnersName: "Nom de la personne qui gagne",
  givePrize: "Donner le lot",
  goOn: "Continuer",
  wrongNumber: "Mauvais numéro",
  takeBack: "Reprendre le lot",
  alreadyWon: "Déjà gagné",
  noNewPrize: "Rien de nouveau",
  sameQuestion: (name) => `Est-ce la même personne que ${name} ?`,
  knownOnDevice: (name) => `${name} joue déjà ici, sur un téléphone ou un autre écran.`,
  knownOnPaper: (name) => `${name} a déjà joué ici sur papier.`,
  samePerson: "Oui, la même",
  otherPerson: "Non, une autre",
  tellApart: "Ajoutez un nom ou une initiale, pour distinguer les deux personnes.",
  endRound: "Terminer",
  why: {
    no_pattern: (wanted) => `Vous n’avez pas encore ${any(wanted)}.`,
    no_beans: (wanted) => `Pour gagner avec ${any(wanted)}, posez un haricot sur chacune de ses cartes.`,
    not_latest: (wanted) => `Vous aviez ${any(wanted)} à une carte précédente : il fallait crier avant la suivante.`,
    nothingLeft: "Il ne vous reste aucun lot à gagner.",
    youWon: (wanted) => `Vous avez déjà gagné ${any(wanted)}.`,
    theyWon: (names, count, wanted) => `${names} ${count > 1 ? "ont" : "a"} déjà gagné ${any(wanted)}.`,
    shareWithin: (count) => `Pour partager, criez au plus ${seconds(count)} après le premier cri.`,
    fastestWins: "Le cri le plus rapide gagne.",
    forPlayer: (name, why) => `${name} : ${why}`,
    wonFor: (made, name) => `${name} a gagné ${all(made)} avec ce carton.`,
    paperNotLatest: "Sa figure était complète à une carte précédente : il fallait crier à ce moment-là.",
    short: (count, pattern, cards) =>
      `Il manque ${plural(count, "carte", "cartes")} pour ${all([pattern])}${cards && ` : ${cards}`}.`,
  },

  howTo: [
    { title: "Écoutez la carte", text: "On tire les cartes une à une, chacune avec sa devinette." },
    {
      title: "Posez un haricot",
      text: "Si la carte est sur votre carton, touchez-la. Un oubli ? Touchez le compteur pour revoir les cartes sorties.",
    },
    {
      title: "Complétez la figure",
      text: "Le plus souvent une ligne : horizontale, verticale ou diagonale. Les petites grilles montrent ce qui gagne cette fois.",
    },
    {
      title: "Criez avant les autres",
      text: "Personne ne gagne sans toucher ¡Lotería! En cas d’erreur, vous attendez quelques cartes.",
    },
  ],
  presets: {
    classic: { name: "Classique", help: (options: Options) => describe(asPlayed(options)) },
    fiesta: { name: "Fiesta", help: (options: Options) => describe(asPlayed(options)) },
  },
  options: {
    patterns: { label: "Figures gagnantes" },
    prizes: { label: "Lots", choices: { one: "Un seul, pour toute figure", each: "Un par figure" } },
    ties: {
      label: "Si plusieurs crient sur la même carte",
      help: "Les téléphones partagent pendant le « Délai de partage », et les cartons imprimés jusqu’à la carte suivante.",
      choices: { fastest: "Le plus rapide gagne", share: "Ceux qui crient à temps partagent" },
    },
    side: { label: "Lignes par carton", help: "3 convient aux petits." },
    free: { label: "Centre libre", help: "La case du milieu n’a pas de carte et compte pour tout le monde." },
    prize_names: { label: "Noms des lots" },
    pattern_names: { label: "Noms des figures libres" },
    evening: { label: "Manches de la soirée" },
    evening_round: { label: "Manche de la soirée" },
    tablas_each: { label: "Cartons par personne" },
    pace: { label: "Secondes entre les cartes" },
    clues: { label: "Indices seulement", help: "On devine la carte d’après son indice, puis l’hôte la révèle." },
    places: { label: "Gagnants par lot" },
    claims: { label: "Quand crier", choices: { any: "À tout moment", latest: "Avant la carte suivante" } },
    beans: {
      label: "Haricots",
      choices: {
        optional: "Simple aide-mémoire",
        required: "Obligatoires pour gagner",
        earned: "Gagnés par une bonne réponse",
      },
    },
    penalty: { label: "Cartes d’attente après une erreur", help: "Avec 1, pas de pénalité." },
    tie_ms: { label: "Marge d’égalité (millisecondes)", help: "Deux cris aussi proches gagnent tous les deux." },
    race_ms: {
      label: "Délai de partage (millisecondes)",
      help: "Le temps pendant lequel on peut encore partager le lot après le premier cri.",
    },
    deck: { label: "Jeu de cartes" },
    paper: { label: "Cartons imprimés" },
    voice: { label: "Langue de la voix" },
  },
  errors: {
    deck_too_small: ({ cards, needed, side }) =>
      `Ce jeu a ${cards} cartes, et ces cartons en demandent au moins ${needed}. Ajoutez-en ${needed - cards}${side ? `, ou choisissez ${side} lignes` : ""}.`,
    bad_tabla: "Les cartons fournis ne conviennent pas à cette partie.",
    duplicate_tabla: "Deux cartons ont les mêmes cartes.",
    already_called: "Cette carte est déjà sortie.",
    deck_empty: "Toutes les cartes sont sorties.",
    not_called: "Cette carte n’est pas sortie.",
    not_on_tabla: "Cette carte n’est pas sur votre carton.",
    sitting_out: "Après une erreur, vous attendez quelques cartes.",
    not_revealed: "Révélez d’abord cette carte.",
    no_clue: "Donnez d’abord un indice.",
    not_earned: "Seule une bonne réponse donne un haricot.",
    nothing_missed: "Aucune carte manquée n’attend de revenir.",
    calling_stopped: "Le tirage est arrêté pour vérifier un carton en papier.",
    not_stopped: "Le tirage n’est pas arrêté.",
    no_such_tabla: "Aucun carton imprimé ne porte ce numéro.",
    no_win: "Ce carton n’a aucun lot à donner à cette personne.",
    not_checked: "Vérifiez d’abord un carton.",
    not_awarded: "Ce carton n’a reçu aucun lot.",
  },
  events: {
    called: ({ call, name, again }) => (again ? `À nouveau : ${name}` : `Carte ${call} : ${name}`),
    clue: ({ clue }) => `Indice : ${clue}`,
    won: ({ seats, patterns: made, prize_name }, table) =>
      `¡Lotería! ${winnerNames(seats, table)} ${seats.length > 1 ? "gagnent" : "gagne"} : ${listPatterns(spoken(made, table.options), patterns)}${prize_name ? ` · ${prize_name}` : ""}`,
    false_claim: ({ seats, reasons }, table) =>
      `Fausse alerte : ${winnerNames(seats, table)} (${listReasons(reasons, reasonWords)})`,
    late_claim: ({ seats }, table) =>
      `${winnerNames(seats, table)} ${seats.length > 1 ? "ont" : "a"} crié un peu trop tard`,
    stopped: () => "On a crié : le tirage s’arrête",
    checked: ({ paper, reason, seats, waits }, table) => {
      if (waits) return `Le carton en papier ${paper} attend que la carte soit révélée`;
      if (!reason) return `Le carton en papier ${paper} gagne`;
      if (seats && reason === "prize_gone")
        return `Le carton en papier ${paper} a déjà gagné, pour ${winnerNames(seats, table)}`;
      return `Le carton en papier ${paper} ne gagne pas : ${reasonWords[reason]}`;
    },
    unchecked: ({ paper }) => `Le carton en papier ${paper} était un mauvais numéro`,
    revoked: ({ seat, pattern }, table) => `Le lot pour ${all([pattern])} est repris à ${table.name(seat)}`,
    finished: () => "Plus d’indices : dernière chance de crier",
    continued: () => "Plus de carton en papier à vérifier",
  },
};
