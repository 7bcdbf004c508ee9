import { plural } from "../..";

/** A refusal's details, or a warning. */
export interface Facts {
  line?: number;
  first?: number;
  name?: string;
  text?: string;
  kind?: string;
  encoding?: string;
  count?: number;
  limit?: number;
}

export const en = {
  intro: "Play with your own words: 12 to 200 cards, with clues and pictures if you like. This browser keeps them.",
  keepACopy:
    "For another computer, or to be safe, use “Save, restore or send”. Safari forgets after a week with no visit.",
  deck: "Deck",
  classic: "Classic · 54 cards",
  tableDeck: "This table’s deck",
  myDeck: "My deck",
  cards: (count: number) => plural(count, "card", "cards"),
  ownDeck: (count: number) => `This table has its own deck of ${count} cards.`,
  paperDropped: (set: string) => `Printed set ${set} has other cards, so it no longer plays.`,
  newDeck: "New deck",
  editDeck: "Edit the deck",
  copyClassic: "Copy the classic deck",
  edit: "Edit",
  play: "Play",
  call: "Call",
  print: "Print",
  workbook: "For a spreadsheet",
  download: "Download as CSV",
  delete: "Delete",
  deckName: "Name of the deck",
  paste: "One card on each line. A clue may follow a semicolon.",
  example: "bee\nowl; it hoots at night\n56; 7 × 8",
  readList: "Read the list",
  backToList: "Back to the list",
  openFile: "Or choose files",
  fileHelp: "A text, CSV or Excel file, pictures, or both. A picture goes to the card that is named like its file.",
  reading: "Reading…",
  uploading: (done: number, all: number) => `Picture ${done} of ${all}…`,
  otherFile: (file: string) => `Only one list is read at a time, so ${file} was left out.`,
  newCards: (names: string) => `Pictures that matched no card are now cards of their own, at the end: ${names}.`,
  lostPictures: (names: string) => `This server does not have the pictures of ${names}. Add them again.`,
  name: "Name",
  clue: "Clue (optional)",
  nameOf: (card: number) => `Name of card ${card}`,
  clueOf: (card: number) => `Clue of card ${card}`,
  pictureOf: (card: number) => `Picture of card ${card}`,
  removeCard: (card: number) => `Remove card ${card}`,
  removePicture: (card: number) => `Remove the picture of card ${card}`,
  wants: (file: string) => `Its picture is not added yet: ${file}`,
  addCard: "Add a card",
  addPictures: "Add pictures",
  save: "Save the deck",
  notKept: "This browser’s storage is full or blocked, so it will forget this deck. Download it now.",
  keepEditing: "Keep editing",
  discard: "Discard",
  unnamed: (card: number) => `Card ${card} has no name.`,
  twice: (first: number, second: number, name: string) => `Cards ${first} and ${second} are both “${name}”.`,
  tooMany: (limit: number) => `A deck has at most ${limit} cards.`,
  about: (file: string, problem: string) => `${file}: ${problem}`,
  linesLeftOut: (count: number, lines: string[]) => `${count} lines were not taken for cards: “${lines.join("”, “")}”`,
  isBackup: "That file was made by “Save everything”. Close this, and open it under “Save, restore or send”.",
  more: (count: number) => `And ${count} more.`,
  deleted: (deck: string) => `“${deck}” is deleted.`,
  unsaved: (deck: string) => `“${deck}” has changes that are not saved.`,
  discarded: (deck: string) => `The changes to “${deck}” are discarded.`,
  cardRemoved: (card: number) => `Card ${card} is removed.`,
  pictureRemoved: "The picture is removed.",
  pictureReplaced: "The picture is replaced.",
  listReadAgain: "The list is read again, with your changes to its cards.",
  backToCards: (count: number) => `Back to the ${plural(count, "card", "cards")}`,
  pictureTooLarge: "The picture is too large, and this browser cannot shrink it. Save it as a smaller JPEG.",
  warnings: {
    repeated: ({ line, text }: Facts) => `Line ${line} repeats “${text}”, and was left out.`,
    clue_added: ({ line, text }: Facts) => `Line ${line} gives “${text}” another clue. A call uses one of them.`,
    grid: ({ text }: Facts) => `Each cell is a card, in the grid that begins with “${text}”.`,
    hidden_rows: ({ line }: Facts) => `Hidden or filtered rows were left out. The first is row ${line}.`,
    cell_picture: ({ text }: Facts) => `Pictures in cells, as in ${text}, were left out. Add them as files.`,
    maybe_number: ({ text }: Facts) =>
      `Check numbers such as “${text}”: the spreadsheet may have shown another point or comma.`,
    encoding_guessed: ({ encoding, text }: Facts) =>
      `The file’s letters were read as ${encoding}. If “${text}” looks wrong, choose another encoding.`,
    left_out: ({ line, text }: Facts) => `Line ${line} was not taken for a card: “${text}”`,
    column_left_out: ({ text }: Facts) => `The column “${text}” was left out.`,
    sheet_left_out: ({ text }: Facts) => `The sheet “${text}” was left out. Choose it under “Read it another way”.`,
    maybe_title: ({ text }: Facts) => `“${text}” is the first card. If it is a title, remove it.`,
    numbers_removed: ({ text }: Facts) =>
      `The numbers before the names were removed, as in “${text}”. To keep them, choose “None” as the separator.`,
    split: ({ text }: Facts) =>
      `Lines such as “${text}” were cut into a name and a clue. To keep them whole, choose “None” as the separator.`,
    maybe_date: ({ line, text }: Facts) =>
      `Line ${line}: the spreadsheet may have turned what you typed into a date, “${text}”.`,
  },
  badFiles: {
    document: "That is a document. Copy its list, and paste it here.",
    spreadsheet: "That kind of spreadsheet cannot be read. Save it as .xlsx or CSV.",
    picture: "That is a picture. Type its words as a list.",
    empty: "There is nothing in that file.",
  },
  errors: {
    duplicate_card: ({ line, first, name }: Facts) => `Line ${line}: “${name}” is already on line ${first}.`,
    bad_column: ({ count }: Facts) => `There is nothing in column ${count}.`,
    missing_name: ({ line }: Facts) => `Line ${line}: the card has no name.`,
    no_names: ({ line }: Facts) => `Line ${line}: this looks like a column of clues. Put the names under “Name”.`,
    name_too_long: ({ line, limit }: Facts) => `Line ${line}: the name is longer than ${limit} characters.`,
    clue_too_long: ({ line, limit }: Facts) => `Line ${line}: the clue is longer than ${limit} characters.`,
    bad_text: ({ line }: Facts) => `Line ${line} has a damaged character. Type it again.`,
    deck_too_large: ({ count, limit }: Facts) =>
      `A list has at most ${limit} cards, and this one has ${count}. Split it.`,
    deck_too_small: ({ count = 0, limit }: Facts) => `A deck needs at least ${limit} cards, and this one has ${count}.`,
    bad_formula: ({ line }: Facts) =>
      `Line ${line}: a formula has no result. Mend it in the spreadsheet, and save again.`,
    bad_file: () => "That is no text, CSV or .xlsx file, or it is damaged.",
    bad_picture: () => "That is no PNG, JPEG, GIF or WebP picture, or it is damaged. Save it as a JPEG.",
    too_large: () => "The file is too large. The limit is 16 MB.",
    storage_full: () => "The server has no room for more pictures. Tell whoever runs it.",
    unavailable: () => "The server cannot do that just now. Try again later.",
    too_fast: () => "The server is busy. Try again in a moment.",
    offline: () => "The server does not answer. Check the connection and try again.",
  },
};
