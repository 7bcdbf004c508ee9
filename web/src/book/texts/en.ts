import { plural } from "../../kit";

const span = (hours: number) =>
  hours < 48 ? plural(hours, "hour", "hours") : plural(Math.floor(hours / 24), "day", "days");

export const en = {
  title: "The table’s book",
  tabs: { standings: "Standings", rounds: "Rounds", table: "The table" },
  inPlay: "A round is on",

  noStandings: "The standings begin once a round has been played to its end.",
  period: "Period",
  tonight: "Tonight",
  allTime: "All time",
  game: "Game",
  allGames: "All games",
  rounds: (count: number) => plural(count, "round", "rounds"),
  won: "Won",
  played: "Played",
  streak: "Streak",
  best: "best",
  headToHead: "Head to head",
  whose: "Whose results",
  headToHeadHelp: (name: string) => `The rounds in which ${name} finished ahead, and behind.`,
  feats: "Records",

  noRounds: "No round has ended at this table yet.",
  round: (number: number) => `Round ${number}`,
  undated: "Before dates were kept",
  abandoned: "Ended early",
  noWinner: "No winner",
  unreadable: "This round cannot be read",
  earlier: (count: number) => `Earlier rounds (${count})`,
  replay: "Replay",
  delete: "Delete",
  deleteRound: "Delete this round",
  deleteRoundQuestion: (number: number) => `Delete round ${number}?`,
  deleteRoundHelp:
    "It leaves the standings, and nobody can replay it. This cannot be undone. A copy stays in storage until the whole table is deleted.",

  people: "People",
  atTable: "at the table",
  lastPlayed: (round: number) => `last in round ${round}`,
  sameAs: "Is this the same person as another?",
  choosePerson: "Choose who…",
  merge: "Count them as one",
  merged: "Their rounds now count together.",
  split: "Count them apart again",
  wasSplit: "Their rounds count apart again.",
  isRegular: (name: string, round: number) =>
    `${name} has joined on a new device. Is it the ${name} who played round ${round}?`,
  samePerson: "Same person",
  somebodyElse: "Somebody else",
  notHere: (names: string) => `Not here yet: ${names}.`,
  without: "Play without them",
  withoutQuestion: (names: string) => `Play without ${names}?`,
  withoutHelp: "They keep their place in the standings, and can join again whenever they come.",
  deleteName: "Delete this name",
  deleteNameQuestion: (name: string) => `Delete the name ${name}?`,
  deleteNameHelp:
    "They leave the table and the standings. Their rounds stay, with a number for the name. This cannot be undone. A copy stays in storage until the whole table is deleted.",
  nameDeleted: "The name is deleted.",

  download: "Download the book",
  workbook: "Workbook",
  keptFor: (hours: number) => `This server deletes a table at which nobody has played for ${span(hours)}.`,
  private: "Private book",
  privateHelp: "Only those at the table can read it, and not everybody who has the code.",
  deleteTable: "Delete the table",
  deleteTableQuestion: (name: string) => `Delete “${name}”?`,
  deleteTableHelp: (rounds: number) =>
    `Its seats and its book of ${plural(rounds, "round", "rounds")} are deleted for everybody. This cannot be undone.`,
  tableDeleted: "The table is deleted.",

  errors: {
    unauthorized: "Only those at this table can read its book.",
    not_found: "That is no longer in the book.",
    not_over: "That has to wait until this round is over.",
    stale: "The book has just changed. Try again.",
  },
};
