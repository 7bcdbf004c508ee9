import "./tool.css";
import { Backup } from "../../../backup/Backup";
import { api, Button, Icon, offerUndo, refusalOf, type ToolProps, toast, toolURL } from "../../../kit";
import {
  downloadDeck,
  downloadWorkbook,
  forgetDeck,
  listTexts,
  newDeck,
  noteChoice,
  Sample,
  type SavedDeck,
  saveDeck,
  savedDecks,
  deckTexts as t,
  useEditor,
} from "../../../kit/decks";
import { ArtCredit, type Card } from "../art";
import type { Deck } from "../types";
import { deckOptions } from "./options";

const examples: Card[] = [
  { name: "le coq", picture: "art:1" },
  { name: "56" },
  { name: "París" },
  { name: "moon", picture: "art:23" },
];

const tellSize = ({ cards, spare }: SavedDeck) =>
  spare ? listTexts.taken(cards.length, cards.length + spare.length) : t.cards(cards.length);

function remove(deck: SavedDeck) {
  forgetDeck(deck.id);
  offerUndo(t.deleted(deck.name), () => saveDeck(deck));
}

export default function DecksTool({ openTable, explain }: ToolProps) {
  const { edit, editor } = useEditor();
  const complain = (error: unknown) => toast(explain(refusalOf(error)), "bad");

  async function play(deck: SavedDeck, seatless = false) {
    noteChoice(deck);
    const refusal = await openTable(deckOptions(deck), { seatless });
    if (refusal) toast(explain(refusal), "bad");
  }

  async function copyClassic() {
    try {
      const { cards } = await api<Deck>("games/loteria/deck");
      edit(newDeck("", cards));
    } catch (error) {
      complain(error);
    }
  }

  return (
    <div class="loteria-decks stack">
      <p>{t.intro}</p>
      {savedDecks.value.length === 0 && <Sample cards={examples} />}
      <div class="row">
        <Button kind="primary" icon="plus" onClick={() => edit(newDeck())}>
          {t.newDeck}
        </Button>
        <Button icon="copy" onClick={copyClassic}>
          {t.copyClassic}
        </Button>
      </div>
      {editor}
      <ul class="loteria-deck-list">
        {savedDecks.value.map((deck) => (
          <li key={deck.id} class="panel stack">
            <h2>
              {deck.name} <small class="muted">{tellSize(deck)}</small>
            </h2>
            <Sample cards={deck.cards} />
            <div class="row">
              <Button kind="primary" icon="play" onClick={() => play(deck)}>
                {t.play}
              </Button>
              <Button icon="tv" onClick={() => play(deck, true)}>
                {t.call}
              </Button>
              <a class="button plain" href={toolURL("loteria", "print", { deck: deck.id })}>
                <Icon name="print" />
                {t.print}
              </a>
              <Button icon="download" onClick={() => downloadWorkbook(deck).catch(complain)}>
                {t.workbook}
              </Button>
              <span class="row">
                <Button kind="quiet" icon="pencil" label={t.edit} onClick={() => edit(deck)} />
                <Button kind="quiet" icon="download" label={t.download} onClick={() => downloadDeck(deck)} />
                <Button kind="quiet" icon="trash" label={t.delete} onClick={() => remove(deck)} />
              </span>
            </div>
          </li>
        ))}
      </ul>
      {savedDecks.value.length > 0 && <p class="muted">{t.keepACopy}</p>}
      <Backup />
      <ArtCredit />
    </div>
  );
}
