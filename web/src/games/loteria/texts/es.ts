import { formatNumber, plural } from "../../../kit";
import type { Options } from "../types";
import type { en } from "./en";
import { asPlayed, listPatterns, listReasons, type Spoken, spoken, winnerNames } from "./names";

const patterns = {
  line: "Línea",
  corners: "Esquinas",
  center: "Centro",
  square: "Cuadrito",
  x: "X",
  frame: "Marco",
  ell: "L",
  full: "Tabla llena",
  own: "Figura propia",
};

const thePatterns = {
  line: "la línea",
  corners: "las esquinas",
  center: "el centro",
  square: "el cuadrito",
  x: "la X",
  frame: "el marco",
  ell: "la L",
  full: "la tabla llena",
  own: "la figura propia",
};
const all = (made: Spoken[]) => listPatterns(made, thePatterns);
const any = (wanted: Spoken[]) => listPatterns(wanted, thePatterns, "disjunction");

const reasonWords = {
  no_pattern: "aún no hay figura",
  no_beans: "faltan frijoles",
  not_latest: "la figura no tiene la última carta",
  prize_gone: "ese premio ya se dio",
};

const seconds = (count: number) => `${formatNumber(count)} s`;

function describe(options: Options): string {
  const { prizes, places, ties, race_ms, paper } = options;
  const wanted = spoken(options.patterns, options);
  const first = places > 1 ? `las primeras ${formatNumber(places)} personas que griten` : "quien grite primero";
  const goal =
    prizes === "each" && wanted.length > 1
      ? `${wanted.length} premios, cada uno para ${first}: ${all(wanted)}.`
      : `${places > 1 ? "Ganan" : "Gana"} ${first} con ${any(wanted)}.`;
  const sharing =
    ties === "share" ? `Comparte quien grite hasta ${seconds(race_ms / 1000)} después del primer grito.` : "";
  return [goal, sharing, paper && "Las tablas impresas comparten hasta la siguiente carta."].filter(Boolean).join(" ");
}

export const es: typeof en = {
  patterns,
  shout: "¡Lotería!",
  checking: "Revisando…",
  backIn: (calls) => `Vuelves en ${plural(calls, "carta", "cartas")}`,
  getReady: "¡Corre y se va!",
  firstCardSoon: "Ya viene la primera carta.",
  tapToMark: "Cuando canten una de tus cartas, tócala para ponerle un frijol.",
  tapToGuess: "Lee cada pista y toca la carta que creas que es.",
  youCall: "Canta la primera carta cuando todos estén listos.",
  whichCard: "¿Qué carta es?",
  yourGuess: "tu respuesta",
  currentCard: "Carta actual",
  lastChance: (seconds) => `Último aviso para gritar: ${seconds} s`,
  cardsSoFar: "Cartas cantadas",
  newestFirst: "La más reciente va primero.",
  tablaOf: (name, number) => `Tabla ${number} de ${name}`,
  whoseTablas: "De quién son las tablas",
  prizes: "Premios",
  prizeCount: (count) => plural(count, "premio", "premios"),
  playerCount: (count) => plural(count, "jugador", "jugadores"),
  placesLeft: (count) => `${count > 1 ? "Quedan" : "Queda"} ${count}`,
  winningTabla: "Tabla ganadora",
  backToTabla: "Volver a mi tabla",
  newTabla: "Tabla nueva en la próxima ronda",
  newTablaFor: (name) => `Tabla nueva para ${name}`,

  moreWays: "Barajas, papel y premios",
  pause: "Pausar",
  resume: "Reanudar",
  nextCard: "Siguiente",
  nextClue: "Otra pista",
  reveal: "Revelar",
  enterCard: "Anotar carta",
  whichCameUp: "¿Qué carta salió?",
  nameOrNumber: "Nombre o número",
  noSuchCard: "Ninguna carta por salir coincide con eso.",
  drawForMe: "Saca una por mí",
  settings: "Ajustes de la lotería",
  byHand: "A mano",
  paceHelp: "Desde 8 segundos, a la voz le da tiempo de decir la pista.",
  pauseToCall: "Para cantar a mano, pausa la partida y toca «Siguiente».",
  speakHere: "Cantar las cartas en este aparato",
  speakAloud: "Cantar aquí",
  noVoice: "Este aparato no tiene voz para ese idioma.",
  autoBeans: "Poner mis frijoles por mí (para peques)",
  autoBeansFor: (name) => `Poner los frijoles por ${name}`,
  addChild: "Llevar aquí la tabla de un peque",
  name: "Nombre",
  add: "Añadir",
  prizeForAny: "Un premio, con cualquiera de estas.",
  prizeForEach: "Un premio por cada una.",
  needsClue: (card) => `Cada carta necesita una pista, y «${card}» no tiene.`,
  tapCells: "O toca las casillas que ganan",
  addPattern: "Añadir esta figura",
  cell: (row, column) => `Fila ${row}, columna ${column}`,

  somebodyShouted: "Alguien gritó",
  keepYourBeans: "Que nadie mueva sus frijoles.",
  tablaNumber: "Número de la tabla",
  anotherNumber: "¿Alguien más? Número de su tabla",
  check: "Revisar",
  noSuchTabla: (count) => `Esta serie tiene las tablas 1 a ${count}.`,
  paperTabla: (number) => `Tabla n.º ${number}`,
  itWins: "¡Sí gana!",
  itDoesNotWin: "No gana",
  winnersName: "Nombre de quien gana",
  givePrize: "Dar el premio",
  goOn: "Seguir cantando",
  wrongNumber: "Era otro número",
  takeBack: "Retirar el premio",
  alreadyWon: "Ya ganó",
  noNewPrize: "Nada nuevo",
  sameQuestion: (name) => `¿Es la misma persona que ${name}?`,
  knownOnDevice: (name) => `${name} ya juega aquí, en un teléfono u otra pantalla.`,
  knownOnPaper: (name) => `${name} ya jugó aquí en papel.`,
  samePerson: "Sí, es la misma",
  otherPerson: "No, es otra",
  tellApart: "Añade un apellido o una inicial, para distinguir a las dos personas.",
  endRound: "Terminar",
  why: {
    no_pattern: (wanted) => `Todavía no completas ${any(wanted)}.`,
    no_beans: (wanted) => `Para ganar con ${any(wanted)}, pon un frijol en cada una de sus cartas.`,
    not_latest: (wanted) =>
      `Completaste ${any(wanted)} con una carta anterior, y había que gritar antes de la siguiente.`,
    nothingLeft: "Ya no queda ningún premio que puedas ganar.",
    youWon: (wanted) => `Ya ganaste ${any(wanted)}.`,
    theyWon: (names, count, wanted) => `${names} ya ${count > 1 ? "ganaron" : "ganó"} ${any(wanted)}.`,
    shareWithin: (count) => `Para compartir, grita hasta ${seconds(count)} después del primer grito.`,
    fastestWins: "Gana el grito más rápido.",
    forPlayer: (name, why) => `${name}: ${why}`,
    wonFor: (made, name) => `${name} ganó ${all(made)} con ella.`,
    paperNotLatest: "Su figura se completó con una carta anterior, y había que gritar entonces.",
    short: (count, pattern, cards) =>
      `Le ${count > 1 ? "faltan" : "falta"} ${plural(count, "carta", "cartas")} para ${all([pattern])}${cards && `: ${cards}`}.`,
  },

  howTo: [
    { title: "Escucha la carta", text: "Se canta una carta a la vez, con su verso." },
    {
      title: "Ponle un frijol",
      text: "Si la carta está en tu tabla, tócala. ¿Se te pasó una? Toca el contador para ver las que han salido.",
    },
    {
      title: "Completa la figura",
      text: "Casi siempre es una línea: horizontal, vertical o diagonal. Los cuadritos sobre tu tabla muestran qué gana esta vez.",
    },
    { title: "Grita primero", text: "Nadie gana sin tocar ¡Lotería! Si gritas en falso, te toca esperar unas cartas." },
  ],
  presets: {
    classic: { name: "Clásica", help: (options: Options) => describe(asPlayed(options)) },
    fiesta: {
      name: "Fiesta",
      help: describe,
    },
  },
  options: {
    patterns: { label: "Con qué se gana" },
    prizes: { label: "Premios", choices: { one: "Uno, con cualquier figura", each: "Uno por figura" } },
    ties: {
      label: "Si varios gritan con la misma carta",
      help: "Los teléfonos comparten dentro del «Tiempo para compartir», y las tablas impresas hasta la siguiente carta.",
      choices: { fastest: "Gana el más rápido", share: "Comparten si gritan a tiempo" },
    },
    side: { label: "Filas de la tabla", help: "3 es ideal para los peques." },
    free: { label: "Centro libre", help: "La casilla central no lleva carta y cuenta para todos." },
    prize_names: { label: "Nombres de los premios" },
    pattern_names: { label: "Nombres de las figuras propias" },
    evening: { label: "Rondas de la velada" },
    evening_round: { label: "Ronda de la velada" },
    tablas_each: { label: "Tablas por persona" },
    pace: { label: "Segundos entre cartas" },
    clues: { label: "Solo pistas", help: "Se adivina la carta por su pista, hasta que el anfitrión la revela." },
    places: { label: "Ganadores por premio" },
    claims: { label: "Cuándo gritar", choices: { any: "En cualquier momento", latest: "Antes de la siguiente carta" } },
    beans: {
      label: "Frijoles",
      choices: { optional: "Solo son de ayuda", required: "Hacen falta para ganar", earned: "Se ganan al acertar" },
    },
    penalty: { label: "Cartas de espera por gritar en falso", help: "Con 1 no hay castigo." },
    tie_ms: { label: "Margen de empate (milisegundos)", help: "Dos gritos así de cercanos ganan los dos." },
    race_ms: {
      label: "Tiempo para compartir (milisegundos)",
      help: "Cuánto tiempo después del primer grito se puede compartir el premio.",
    },
    deck: { label: "Baraja" },
    paper: { label: "Tablas impresas" },
    voice: { label: "Idioma de la voz" },
  },
  errors: {
    deck_too_small: ({ cards, needed, side }) =>
      `Esta baraja tiene ${cards} cartas, y estas tablas necesitan al menos ${needed}. Añade ${needed - cards}${side ? `, o usa ${side} filas` : ""}.`,
    bad_tabla: "Las tablas indicadas no sirven para esta partida.",
    duplicate_tabla: "Hay dos tablas con las mismas cartas.",
    already_called: "Esa carta ya salió.",
    deck_empty: "Ya salieron todas las cartas.",
    not_called: "Esa carta no ha salido.",
    not_on_tabla: "Esa carta no está en tu tabla.",
    sitting_out: "Tras gritar en falso, te toca esperar unas cartas.",
    not_revealed: "Primero revela esta carta.",
    no_clue: "Primero da una pista.",
    not_earned: "El frijol solo se gana al acertar.",
    nothing_missed: "No queda ninguna carta fallada por repetir.",
    calling_stopped: "Se dejó de cantar para revisar una tabla de papel.",
    not_stopped: "No se ha dejado de cantar.",
    no_such_tabla: "No hay una tabla impresa con ese número.",
    no_win: "Esa tabla no tiene ningún premio que dar a esta persona.",
    not_checked: "Primero revisa una tabla.",
    not_awarded: "Esa tabla no ha recibido ningún premio.",
  },
  events: {
    called: ({ call, name, again }) => (again ? `Otra vez: ${name}` : `Carta ${call}: ${name}`),
    clue: ({ clue }) => `Pista: ${clue}`,
    won: ({ seats, patterns: made, prize_name }, table) =>
      `¡Lotería! ${seats.length > 1 ? "Ganan" : "Gana"} ${winnerNames(seats, table)}: ${listPatterns(spoken(made, table.options), patterns)}${prize_name ? ` · ${prize_name}` : ""}`,
    false_claim: ({ seats, reasons }, table) =>
      `Falsa alarma de ${winnerNames(seats, table)}: ${listReasons(reasons, reasonWords)}`,
    late_claim: ({ seats }, table) =>
      `${winnerNames(seats, table)} ${seats.length > 1 ? "gritaron" : "gritó"} un poco tarde`,
    stopped: () => "Alguien gritó: se deja de cantar",
    checked: ({ paper, reason, seats, waits }, table) => {
      if (waits) return `La tabla de papel ${paper} espera a que se revele la carta`;
      if (!reason) return `La tabla de papel ${paper} gana`;
      if (seats && reason === "prize_gone")
        return `La tabla de papel ${paper} ya ganó, para ${winnerNames(seats, table)}`;
      return `La tabla de papel ${paper} no gana: ${reasonWords[reason]}`;
    },
    unchecked: ({ paper }) => `La tabla de papel ${paper} era un número equivocado`,
    revoked: ({ seat, pattern }, table) => `Se le retira a ${table.name(seat)} el premio por ${all([pattern])}`,
    finished: () => "No hay más pistas: última oportunidad de gritar",
    continued: () => "No hay más tablas de papel por revisar",
  },
};
