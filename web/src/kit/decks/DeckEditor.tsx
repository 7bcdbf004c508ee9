import { type Signal, useSignal } from "@preact/signals";
import { Button, Dialog, FileButton, Icon } from "..";
import { CardRow } from "./CardRow";
import { closeDraft, forgetDraft } from "./drafts";
import { downloadDeck, pictureTypes } from "./files";
import { Guess } from "./Guess";
import { faultOf, fewestCards, longList, mostListed, partsOf, type Row, rowOf } from "./rows";
import { type SavedDeck, saveDeck } from "./saved";
import { Taking } from "./Taking";
import { t } from "./texts";
import { listTexts } from "./texts/lists";
import { type Editing, useDraft } from "./useDraft";

interface Props {
  deck: SavedDeck;
  onSaved?(deck: SavedDeck): unknown;
  onClose(): void;
}

const mostProblems = 3;
const rowsOnPage = 200;

const focus = (row: Row) =>
  setTimeout(() => document.querySelector<HTMLElement>(`[data-row="${row.key}"] [name="name"]`)?.focus());

/** Makes a deck from a pasted list, a file or pictures, and edits it card by card. */
export function DeckEditor({ deck, onSaved, onClose }: Props) {
  const editing = useDraft(deck);
  const { draft, problems, busy, update, read } = editing;
  const unkept = useSignal<SavedDeck | null>(null);
  const page = useSignal(0);
  const pasting = draft.pasting || draft.rows.length === 0;

  function save() {
    const fault = faultOf(draft.rows);
    problems.value = fault ? [fault.text] : [];
    if (fault?.row) {
      page.value = Math.floor(draft.rows.indexOf(fault.row) / rowsOnPage);
      focus(fault.row);
    }
    if (fault) return;
    const saved = { id: deck.id, name: draft.name.trim() || t.myDeck, ...partsOf(draft.rows) };
    // The draft goes first, since the deck may need its room.
    forgetDraft(deck.id);
    const kept = saveDeck(saved);
    onSaved?.(saved);
    if (kept) onClose();
    else unkept.value = saved;
  }

  function close() {
    closeDraft(deck.id);
    onClose();
  }

  if (unkept.value) return <NotKept deck={unkept.value} onClose={onClose} />;

  const taken = draft.rows.filter((row) => !row.spare).length;
  const footer = (
    <div class="deck-foot">
      <div class="problem" role="alert">
        {problems.value.slice(0, mostProblems).map((problem) => (
          <p key={problem}>{problem}</p>
        ))}
        {problems.value.length > mostProblems && <p>{t.more(problems.value.length - mostProblems)}</p>}
      </div>
      <span class="muted" role="status">
        {busy.value ||
          (!pasting && (taken < draft.rows.length ? listTexts.taken(taken, draft.rows.length) : t.cards(taken)))}
      </span>
      {pasting ? (
        <Button
          kind="primary"
          disabled={Boolean(busy.value) || !draft.pasted.trim()}
          onClick={() => read(new Blob([draft.pasted]))}
        >
          {t.readList}
        </Button>
      ) : (
        <Button key="save" kind="primary" icon="check" disabled={Boolean(busy.value)} onClick={save}>
          {t.save}
        </Button>
      )}
    </div>
  );

  return (
    <Dialog title={deck.cards.length > 0 ? t.editDeck : t.newDeck} wide onClose={close} footer={footer}>
      <div class="stack">
        <label class="field">
          {t.deckName}
          <input
            maxLength={60}
            placeholder={t.myDeck}
            value={draft.name}
            onInput={(event) => update({ name: event.currentTarget.value })}
          />
        </label>
        <Guess editing={editing} />
        {pasting ? <ListBox editing={editing} /> : <Rows editing={editing} page={page} />}
      </div>
    </Dialog>
  );
}

function ListBox({ editing }: { editing: Editing }) {
  const { draft, problems, busy, update, open } = editing;
  const backToCards = () => {
    problems.value = [];
    update({ pasting: false });
  };
  return (
    <>
      {draft.rows.length > 0 && (
        <div class="row">
          <Button icon="back" size="small" disabled={Boolean(busy.value)} onClick={backToCards}>
            {t.backToCards(draft.rows.length)}
          </Button>
        </div>
      )}
      <label class="field">
        {t.paste}
        <textarea
          rows={7}
          placeholder={t.example}
          value={draft.pasted}
          onInput={(event) => update({ pasted: event.currentTarget.value })}
        />
      </label>
      <FileButton
        accept={`.txt,.csv,.tsv,.xlsx,.json,${pictureTypes}`}
        multiple
        disabled={Boolean(busy.value)}
        onFiles={open}
      >
        <Icon name="upload" />
        {t.openFile}
      </FileButton>
      <p class="muted">{t.fileHelp}</p>
    </>
  );
}

function Rows({ editing, page }: { editing: Editing; page: Signal<number> }) {
  const { draft, problems, busy, update } = editing;
  const choosing = useSignal(draft.rows.some((row) => row.spare));
  const ticks = choosing.value || draft.rows.length > longList || draft.rows.some((row) => row.spare);
  const pages = Math.ceil(draft.rows.length / rowsOnPage);
  const shown = Math.min(page.value, pages - 1);
  const start = shown * rowsOnPage;
  const addCard = () => {
    const row = rowOf({ name: "" });
    page.value = Math.floor(draft.rows.length / rowsOnPage);
    editing.add(row);
    focus(row);
  };
  const backToList = () => {
    problems.value = [];
    update({ pasting: true });
  };
  return (
    <>
      <div class="deck-notes" aria-live="polite">
        {draft.notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
      <div class="row">
        <Button icon="plus" size="small" disabled={draft.rows.length >= mostListed} onClick={addCard}>
          {t.addCard}
        </Button>
        <FileButton
          class="button plain small"
          accept={pictureTypes}
          multiple
          disabled={Boolean(busy.value)}
          onFiles={editing.addPictures}
        >
          <Icon name="upload" />
          {t.addPictures}
        </FileButton>
        {draft.pasted && (
          <Button icon="list" size="small" disabled={Boolean(busy.value)} onClick={backToList}>
            {t.backToList}
          </Button>
        )}
        {!ticks && draft.rows.length > fewestCards && (
          <Button
            icon="check"
            size="small"
            onClick={() => {
              choosing.value = true;
            }}
          >
            {listTexts.takeSome}
          </Button>
        )}
      </div>
      {ticks && <Taking editing={editing} />}
      {pages > 1 && (
        <label class="field">
          {listTexts.showing}
          <select
            value={shown}
            onChange={({ currentTarget }) => {
              page.value = Number(currentTarget.value);
            }}
          >
            {Array.from({ length: pages }, (_, index) => (
              <option
                key={index}
                value={index}
              >{`${index * rowsOnPage + 1}–${Math.min((index + 1) * rowsOnPage, draft.rows.length)}`}</option>
            ))}
          </select>
        </label>
      )}
      <ol class="deck-rows">
        {draft.rows.slice(start, start + rowsOnPage).map((row, index) => (
          <CardRow key={row.key} editing={editing} row={row} number={start + index + 1} ticks={ticks} />
        ))}
      </ol>
    </>
  );
}

function NotKept({ deck, onClose }: Props) {
  const footer = (
    <Button kind="primary" icon="download" onClick={() => downloadDeck(deck)}>
      {t.download}
    </Button>
  );
  return (
    <Dialog title={deck.name} onClose={onClose} footer={footer}>
      <p role="alert">{t.notKept}</p>
    </Dialog>
  );
}
