import { plural } from "../../kit";
import type { en } from "./en";

const span = (hours: number) =>
  hours < 48 ? plural(hours, "hora", "horas") : plural(Math.floor(hours / 24), "día", "días");

export const es: typeof en = {
  title: "El libro de la mesa",
  tabs: { standings: "Posiciones", rounds: "Rondas", table: "La mesa" },
  inPlay: "Hay una ronda en juego",

  noStandings: "Las posiciones empiezan cuando se juega una ronda hasta el final.",
  period: "Periodo",
  tonight: "Hoy",
  allTime: "Desde siempre",
  game: "Juego",
  allGames: "Todos los juegos",
  rounds: (count) => plural(count, "ronda", "rondas"),
  won: "Ganó",
  played: "Jugó",
  streak: "Racha",
  best: "mejor",
  headToHead: "Cara a cara",
  whose: "Resultados de",
  headToHeadHelp: (name) => `Las rondas en que ${name} terminó por delante, y por detrás.`,
  feats: "Récords",

  noRounds: "Todavía no ha terminado ninguna ronda en esta mesa.",
  round: (number) => `Ronda ${number}`,
  undated: "Antes de que se guardaran las fechas",
  abandoned: "Interrumpida",
  noWinner: "Sin ganador",
  unreadable: "Esta ronda no se puede leer",
  earlier: (count) => `Rondas anteriores (${count})`,
  replay: "Repetición",
  delete: "Borrar",
  deleteRound: "Borrar esta ronda",
  deleteRoundQuestion: (number) => `¿Borrar la ronda ${number}?`,
  deleteRoundHelp:
    "Deja de contar en las posiciones, y nadie podrá volver a verla. No se puede deshacer. Queda una copia guardada hasta que se borre toda la mesa.",

  people: "Personas",
  atTable: "en la mesa",
  lastPlayed: (round) => `hasta la ronda ${round}`,
  sameAs: "¿Es la misma persona que otra?",
  choosePerson: "Elige quién…",
  merge: "Contarlas como una",
  merged: "Ahora sus rondas cuentan juntas.",
  split: "Volver a contarlas por separado",
  wasSplit: "Sus rondas vuelven a contar por separado.",
  isRegular: (name, round) =>
    `${name} entró desde un aparato nuevo. ¿Es la persona que jugó la ronda ${round} con ese nombre?`,
  samePerson: "Es la misma",
  somebodyElse: "Es otra",
  notHere: (names) => `Aún sin llegar: ${names}.`,
  without: "Jugar sin los ausentes",
  withoutQuestion: (names) => `¿Jugar sin ${names}?`,
  withoutHelp: "Quien falta conserva su puesto en las posiciones, y puede volver a entrar cuando venga.",
  deleteName: "Borrar este nombre",
  deleteNameQuestion: (name) => `¿Borrar el nombre ${name}?`,
  deleteNameHelp:
    "Sale de la mesa y de las posiciones. Sus rondas se quedan, con un número en vez del nombre. No se puede deshacer. Queda una copia guardada hasta que se borre toda la mesa.",
  nameDeleted: "Se borró el nombre.",

  download: "Descargar el libro",
  workbook: "Hoja de cálculo",
  keptFor: (hours) => `Este servidor borra las mesas en las que nadie ha jugado durante ${span(hours)}.`,
  private: "Libro privado",
  privateHelp: "Solo lo leen quienes están en la mesa, y no cualquiera que tenga el código.",
  deleteTable: "Borrar la mesa",
  deleteTableQuestion: (name) => `¿Borrar «${name}»?`,
  deleteTableHelp: (rounds) =>
    `Sus lugares y su libro de ${plural(rounds, "ronda", "rondas")} se borran para todos. No se puede deshacer.`,
  tableDeleted: "Se borró la mesa.",

  errors: {
    unauthorized: "Solo quienes están en esta mesa pueden leer su libro.",
    not_found: "Eso ya no está en el libro.",
    not_over: "Hay que esperar a que termine esta ronda.",
    stale: "El libro acaba de cambiar. Inténtalo de nuevo.",
  },
};
