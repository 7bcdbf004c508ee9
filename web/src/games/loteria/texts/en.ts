import { formatNumber, plural, type Telling } from "../../../kit";
import type { Called, Checked, Clue, FailedClaim, Options, Revoked, Shortage, Unchecked, Won } from "../types";
import { asPlayed, listPatterns, listReasons, type Spoken, spoken, winnerNames } from "./names";

const patterns = {
  line: "Line",
  corners: "Corners",
  center: "Center",
  square: "Square",
  x: "X",
  frame: "Frame",
  ell: "L",
  full: "Full tabla",
  own: "Own pattern",
};

const thePatterns = {
  line: "the line",
  corners: "the corners",
  center: "the center",
  square: "the square",
  x: "the X",
  frame: "the frame",
  ell: "the L",
  full: "the full tabla",
  own: "the drawn pattern",
};
const all = (made: Spoken[]) => listPatterns(made, thePatterns);
const any = (wanted: Spoken[]) => listPatterns(wanted, thePatterns, "disjunction");

const reasonWords = {
  no_pattern: "no pattern yet",
  no_beans: "beans are missing",
  not_latest: "the pattern lacks the last card",
  prize_gone: "that prize is gone",
};

const seconds = (count: number) => `${formatNumber(count)} s`;

/** The rules in a sentence or two, for whichever preset and house rules are chosen. */
function describe(options: Options): string {
  const { prizes, places, ties, race_ms, paper } = options;
  const wanted = spoken(options.patterns, options);
  const first = places > 1 ? `first ${formatNumber(places)}` : "first";
  const goal =
    prizes === "each" && wanted.length > 1
      ? `${wanted.length} prizes, each for the ${first} to shout: ${all(wanted)}.`
      : `The ${first} to shout with ${any(wanted)} ${places > 1 ? "win" : "wins"}.`;
  const sharing = ties === "share" ? `Shout within ${seconds(race_ms / 1000)} of the first, and you share.` : "";
  return [goal, sharing, paper && "Printed tablas share until the next card."].filter(Boolean).join(" ");
}

export const en = {
  patterns,
  shout: "¡Lotería!",
  checking: "Checking…",
  backIn: (calls: number) => `Back in ${plural(calls, "card", "cards")}`,
  getReady: "Get ready!",
  firstCardSoon: "The first card is on its way.",
  tapToMark: "When one of your cards is called, tap it to put a bean on it.",
  tapToGuess: "Read each clue, and tap the card that you think it is.",
  youCall: "Call the first card when everybody is ready.",
  whichCard: "Which card is it?",
  yourGuess: "your guess",
  currentCard: "Current card",
  lastChance: (seconds: number) => `Last chance to shout: ${seconds} s`,
  cardsSoFar: "Cards so far",
  newestFirst: "The newest comes first.",
  tablaOf: (name: string, number: number) => `${name}’s tabla ${number}`,
  whoseTablas: "Whose tablas",
  prizes: "Prizes",
  prizeCount: (count: number) => plural(count, "prize", "prizes"),
  playerCount: (count: number) => plural(count, "player", "players"),
  placesLeft: (count: number) => `${formatNumber(count)} left`,
  winningTabla: "Winning tabla",
  backToTabla: "Back to my tabla",
  newTabla: "New tabla next round",
  newTablaFor: (name: string) => `New tabla for ${name}`,

  moreWays: "Decks, paper and prizes",
  pause: "Pause",
  resume: "Resume",
  nextCard: "Next card",
  nextClue: "Next clue",
  reveal: "Reveal",
  enterCard: "Enter a card",
  whichCameUp: "Which card came up?",
  nameOrNumber: "Name or number",
  noSuchCard: "No card left in the deck matches that.",
  drawForMe: "Draw one for me",
  settings: "Lotería settings",
  byHand: "By hand",
  paceHelp: "From 8 seconds up, the voice has time for the clue too.",
  pauseToCall: "To call by hand, pause the game and press “Next card”.",
  speakHere: "Speak the cards on this device",
  speakAloud: "Speak here",
  noVoice: "This device has no voice for that language.",
  autoBeans: "Place my beans for me (for a small child)",
  autoBeansFor: (name: string) => `Place ${name}’s beans automatically`,
  addChild: "Add a child’s tabla to this device",
  name: "Name",
  add: "Add",
  prizeForAny: "One prize, for any of these.",
  prizeForEach: "A prize for each of these.",
  needsClue: (card: string) => `Every card needs a clue, and “${card}” has none.`,
  tapCells: "Or tap the cells that win",
  addPattern: "Add this pattern",
  cell: (row: number, column: number) => `Row ${row}, column ${column}`,

  somebodyShouted: "Somebody shouted",
  keepYourBeans: "Leave your beans where they are.",
  tablaNumber: "Number on the tabla",
  anotherNumber: "Anybody else? Their tabla’s number",
  check: "Check",
  noSuchTabla: (count: number) => `This set has tablas 1 to ${count}.`,
  paperTabla: (number: number) => `Tabla no. ${number}`,
  itWins: "It wins!",
  itDoesNotWin: "No win",
  winnersName: "Winner’s name",
  givePrize: "Give the prize",
  goOn: "Go on calling",
  wrongNumber: "Wrong number",
  takeBack: "Take the prize back",
  alreadyWon: "Already won",
  noNewPrize: "No new prize",
  sameQuestion: (name: string) => `Is this the same ${name}?`,
  knownOnDevice: (name: string) => `${name} is already playing here, on a phone or another screen.`,
  knownOnPaper: (name: string) => `${name} has played here on paper before.`,
  samePerson: "Yes, the same person",
  otherPerson: "No, somebody else",
  tellApart: "Add a surname or an initial, to tell the two apart.",
  endRound: "End the round",
  why: {
    no_pattern: (wanted: Spoken[]) => `You have no ${listPatterns(wanted, patterns, "disjunction")} yet.`,
    no_beans: (wanted: Spoken[]) => `To win, put a bean on every card of ${any(wanted)}.`,
    not_latest: (wanted: Spoken[]) =>
      `You had ${any(wanted)} on an earlier card, and had to shout before the next one.`,
    nothingLeft: "There is no prize left for you to win.",
    youWon: (wanted: Spoken[]) => `You already won ${any(wanted)}.`,
    theyWon: (names: string, _count: number, wanted: Spoken[]) => `${names} already won ${any(wanted)}.`,
    shareWithin: (count: number) => `To share, shout within ${seconds(count)} of the first.`,
    fastestWins: "The fastest shout wins.",
    forPlayer: (name: string, why: string) => `${name}: ${why}`,
    wonFor: (made: Spoken[], name: string) => `${name} won ${all(made)} with it.`,
    paperNotLatest: "Its pattern was whole on an earlier card, and had to be shouted then.",
    short: (count: number, pattern: Spoken, cards: string) =>
      `${plural(count, "card", "cards")} short of ${all([pattern])}${cards && `: ${cards}`}.`,
  },

  howTo: [
    { title: "Listen for the card", text: "The caller turns up one card at a time, with a little verse." },
    {
      title: "Put a bean on it",
      text: "If the card is on your tabla, tap it. Missed one? Tap the counter to see the cards so far.",
    },
    {
      title: "Make the pattern",
      text: "Usually a line: across, down or diagonal. The small grids above your tabla show what wins this time.",
    },
    {
      title: "Shout first",
      text: "Nobody wins without pressing ¡Lotería! Press it by mistake, and you sit out a few cards.",
    },
  ],
  presets: {
    classic: { name: "Classic", help: (options: Options) => describe(asPlayed(options)) },
    fiesta: { name: "Fiesta", help: (options: Options) => describe(asPlayed(options)) },
  },
  options: {
    patterns: { label: "What wins" },
    prizes: { label: "Prizes", choices: { one: "One, for any pattern", each: "One for each pattern" } },
    ties: {
      label: "When several shout on one card",
      help: "Phones share within the “Time to share”, and printed tablas until the next card.",
      choices: { fastest: "The fastest wins", share: "Those in time share" },
    },
    side: { label: "Rows on a tabla", help: "3 suits young children." },
    free: { label: "Free center", help: "The middle cell holds no card, and counts for everybody." },
    prize_names: { label: "The prizes’ names" },
    pattern_names: { label: "The drawn patterns’ names" },
    evening: { label: "The evening’s rounds" },
    evening_round: { label: "Round of the evening" },
    tablas_each: { label: "Tablas each" },
    pace: { label: "Seconds between cards" },
    clues: { label: "Clues only", help: "Players guess the card from its clue, until the host reveals it." },
    places: { label: "Winners of each prize" },
    claims: { label: "When to shout", choices: { any: "At any time", latest: "Before the next card" } },
    beans: {
      label: "Beans",
      choices: { optional: "Only a reminder", required: "Needed to win", earned: "Earned by a right answer" },
    },
    penalty: { label: "Cards to wait after a false shout", help: "1 is no penalty." },
    tie_ms: { label: "Dead heat (milliseconds)", help: "Shouts this close together both win." },
    race_ms: {
      label: "Time to share (milliseconds)",
      help: "How long after the first shout others can still share the prize.",
    },
    deck: { label: "Deck" },
    paper: { label: "Printed tablas" },
    voice: { label: "The caller’s language" },
  },
  errors: {
    deck_too_small: ({ cards, needed, side }: Shortage) =>
      `This deck has ${cards} cards, and these tablas need at least ${needed}. Add ${needed - cards}${side ? `, or use ${side} rows` : ""}.`,
    bad_tabla: "The tablas given do not fit this game.",
    duplicate_tabla: "Two tablas hold the same cards.",
    already_called: "That card has already been called.",
    deck_empty: "Every card has been called.",
    not_called: "That card has not been called.",
    not_on_tabla: "That card is not on your tabla.",
    sitting_out: "After a false shout, you wait a few cards.",
    not_revealed: "Reveal this card first.",
    no_clue: "Give a clue first.",
    not_earned: "Only a right answer earns a bean.",
    nothing_missed: "No missed card is waiting to come round again.",
    calling_stopped: "The calling has stopped for a claim on paper.",
    not_stopped: "The calling has not stopped.",
    no_such_tabla: "The printed set has no tabla of that number.",
    no_win: "That tabla has no prize left to give this player.",
    not_checked: "Check a tabla first.",
    not_awarded: "That tabla has been given no prize.",
  },
  events: {
    called: ({ call, name, again }: Called) => (again ? `Again: ${name}` : `Card ${call}: ${name}`),
    clue: ({ clue }: Clue) => `Clue: ${clue}`,
    won: ({ seats, patterns: made, prize_name }: Won, table: Telling<Options>) =>
      `¡Lotería! ${winnerNames(seats, table)} ${seats.length > 1 ? "win" : "wins"}: ${listPatterns(spoken(made, table.options), patterns)}${prize_name ? ` · ${prize_name}` : ""}`,
    false_claim: ({ seats, reasons }: FailedClaim, table: Telling<Options>) =>
      `False alarm from ${winnerNames(seats, table)}: ${listReasons(reasons, reasonWords)}`,
    late_claim: ({ seats }: FailedClaim, table: Telling<Options>) =>
      `${winnerNames(seats, table)} shouted just too late`,
    stopped: () => "Somebody shouted: the calling stops",
    checked: ({ paper, reason, seats, waits }: Checked, table: Telling<Options>) => {
      if (waits) return `Paper tabla ${paper} waits for the card to be revealed`;
      if (!reason) return `Paper tabla ${paper} wins`;
      if (seats && reason === "prize_gone")
        return `Paper tabla ${paper} has already won, for ${winnerNames(seats, table)}`;
      return `Paper tabla ${paper} does not win: ${reasonWords[reason]}`;
    },
    unchecked: ({ paper }: Unchecked) => `Paper tabla ${paper} was the wrong number`,
    revoked: ({ seat, pattern }: Revoked, table: Telling<Options>) =>
      `The prize for ${all(spoken([pattern], table.options))} is taken back from ${table.name(seat)}`,
    finished: () => "No more clues: last chance to shout",
    continued: () => "No more claims on paper",
  },
};
