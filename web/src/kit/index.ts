// Everything that a game's drawing imports. See docs/page.md.
import "./tokens.css";
import "./parts.css";

export * from "./after";
export * from "./api";
export * from "./Button";
export * from "./Countdown";
export * from "./chance";
export * from "./Dialog";
export * from "./DiceKeypad";
export * from "./Die";
export * from "./FileButton";
export * from "./game";
export * from "./HowTo";
export * from "./Icon";
export * from "./i18n";
export * from "./notices";
export * from "./PlayerChip";
export * from "./preferences";
export * from "./seats";
export * from "./snapshot";
export * from "./sound";
export * from "./storage";
export * from "./TurnLine";
export * from "./table";
export * from "./task";
export * from "./UndoBar";
export * from "./verbatim";
