// The decks that a browser keeps, and their editor. Like the cards' faces, they stay out of the first load.
import "./decks.css";

export { chosenDeck, noteChoice } from "./chosen";
export { DeckSelect, Sample } from "./DeckSelect";
export { downloadDeck, downloadWorkbook } from "./files";
export { forgetDeck, newDeck, type SavedDeck, saveDeck, savedDecks } from "./saved";
export { explain as explainDeck, t as deckTexts } from "./texts";
export { listTexts } from "./texts/lists";
export { useEditor } from "./useEditor";
