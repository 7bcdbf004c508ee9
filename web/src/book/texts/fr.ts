import { plural } from "../../kit";
import type { en } from "./en";

const span = (hours: number) =>
  hours < 48 ? plural(hours, "heure", "heures") : plural(Math.floor(hours / 24), "jour", "jours");

export const fr: typeof en = {
  title: "Le carnet de la table",
  tabs: { standings: "Classement", rounds: "Parties", table: "La table" },
  inPlay: "Une partie est en cours",

  noStandings: "Le classement commence dès qu’une partie a été jouée jusqu’au bout.",
  period: "Période",
  tonight: "Ce soir",
  allTime: "Depuis le début",
  game: "Jeu",
  allGames: "Tous les jeux",
  rounds: (count) => plural(count, "partie", "parties"),
  won: "Gagné",
  played: "Joué",
  streak: "Série",
  best: "record",
  headToHead: "Face à face",
  whose: "Résultats de",
  headToHeadHelp: (name) => `Les parties où ${name} a fini devant, et derrière.`,
  feats: "Records",

  noRounds: "Aucune partie ne s’est encore terminée à cette table.",
  round: (number) => `Partie ${number}`,
  undated: "Avant que les dates soient notées",
  abandoned: "Interrompue",
  noWinner: "Pas de gagnant",
  unreadable: "Cette partie est illisible",
  earlier: (count) => `Parties précédentes (${count})`,
  replay: "Revoir",
  delete: "Supprimer",
  deleteRound: "Supprimer cette partie",
  deleteRoundQuestion: (number) => `Supprimer la partie ${number} ?`,
  deleteRoundHelp:
    "Elle ne compte plus au classement, et personne ne peut la revoir. C’est définitif. Une copie reste stockée tant que la table entière n’est pas supprimée.",

  people: "Personnes",
  atTable: "à la table",
  lastPlayed: (round) => `jusqu’à la partie ${round}`,
  sameAs: "Est-ce la même personne qu’une autre ?",
  choosePerson: "Choisissez qui…",
  merge: "Les compter ensemble",
  merged: "Leurs parties comptent maintenant ensemble.",
  split: "Les compter de nouveau à part",
  wasSplit: "Leurs parties comptent de nouveau à part.",
  isRegular: (name, round) =>
    `${name} arrive sur un nouvel appareil. Est-ce la personne qui a joué la partie ${round} sous ce nom ?`,
  samePerson: "C’est la même",
  somebodyElse: "C’est une autre",
  notHere: (names) => `Pas encore là : ${names}.`,
  without: "Jouer sans les absents",
  withoutQuestion: (names) => `Jouer sans ${names} ?`,
  withoutHelp: "Les absents gardent leur rang au classement, et peuvent rejoindre la table à tout moment.",
  deleteName: "Supprimer ce nom",
  deleteNameQuestion: (name) => `Supprimer le nom ${name} ?`,
  deleteNameHelp:
    "Cette personne quitte la table et le classement. Ses parties restent, avec un numéro à la place du nom. C’est définitif. Une copie reste stockée tant que la table entière n’est pas supprimée.",
  nameDeleted: "Le nom est supprimé.",

  download: "Télécharger le carnet",
  workbook: "Classeur",
  keptFor: (hours) => `Ce serveur supprime une table où personne n’a joué depuis ${span(hours)}.`,
  private: "Carnet privé",
  privateHelp: "Seules les personnes à la table le lisent, et non quiconque a le code.",
  deleteTable: "Supprimer la table",
  deleteTableQuestion: (name) => `Supprimer « ${name} » ?`,
  deleteTableHelp: (rounds) =>
    `Ses places et son carnet de ${plural(rounds, "partie", "parties")} sont supprimés pour tout le monde. C’est définitif.`,
  tableDeleted: "La table est supprimée.",

  errors: {
    unauthorized: "Seules les personnes à cette table peuvent lire son carnet.",
    not_found: "Cela ne figure plus dans le carnet.",
    not_over: "Il faut attendre la fin de cette partie.",
    stale: "Le carnet vient de changer. Réessayez.",
  },
};
