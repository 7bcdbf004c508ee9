import "./decks.css";

export { noteChoice } from "./chosen";
export { DeckChooser } from "./DeckChooser";
export { DeckPanel, setDeck, useTableDeck } from "./DeckPanel";
export { downloadDeck } from "./files";
export { needsSmallTablas, type SavedDeck, sameNames, savedDecks } from "./saved";
export { explain as explainDeck } from "./texts";
