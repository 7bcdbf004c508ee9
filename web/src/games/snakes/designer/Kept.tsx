// Keeping boards on this device. Nothing here loses one without a way back.
import { useState } from "preact/hooks";
import { Button, Dialog, download, offerUndo, toast } from "../../../kit";
import { type Design, forget, freeName, keptAs, restore, sameBoard, save, savedDesigns } from "./boards";
import type { DialogProps } from "./Dialogs";
import { fileName, NameBox, Problem, submitting } from "./parts";
import { t } from "./texts";

export function KeptBoards({ onOpen }: { onOpen(design: Design): void }) {
  function remove(design: Design): void {
    forget(design.name);
    offerUndo(t.removed(design.name), () => restore(design));
  }
  return savedDesigns.value.map((kept) => (
    <div key={kept.name} class="snakes-designer-kept">
      <Button size="small" onClick={() => onOpen(kept)}>
        <span>{kept.name}</span>
      </Button>
      <Button kind="quiet" icon="trash" label={t.removeOne(kept.name)} onClick={() => remove(kept)} />
    </div>
  ));
}

export function SaveDialog({ design: { board, name: given }, onDesign, onClose }: DialogProps) {
  const [name, setName] = useState(() => freeName({ name: given || t.myBoard, board }));
  const [problem, setProblem] = useState("");
  const otherBoardAs = (name: string) => {
    const kept = keptAs(name);
    return kept && !sameBoard(kept.board, board) ? kept : undefined;
  };
  const clash = otherBoardAs(name.trim());
  const original = otherBoardAs(given);

  function keep(name: string): void {
    const replaced = otherBoardAs(name);
    if (!save({ name, board })) {
      setProblem(t.notKept);
      return;
    }
    onDesign({ name, board });
    if (replaced) offerUndo(t.replaced(name), () => save(replaced));
    else toast(t.saved(name));
  }

  const file = () => new Blob([JSON.stringify(board), "\n"], { type: "application/json" });
  return (
    <Dialog title={t.save} onClose={onClose}>
      <form class="stack snakes-designer-save" onSubmit={submitting(() => keep(name.trim()))}>
        <NameBox label={t.name} name={name} onName={setName} />
        <p class={clash ? "note" : "muted"} role="status">
          {clash ? t.nameTaken : t.saveHelp}
        </p>
        <Problem text={problem} />
        <Button type="submit" kind="primary" icon="check">
          {clash ? t.replace(clash.name) : t.keepHere}
        </Button>
        {original && !clash && <Button onClick={() => keep(original.name)}>{t.replace(original.name)}</Button>}
        <Button icon="download" onClick={() => download(fileName(name, "json"), file())}>
          {t.getFile}
        </Button>
      </form>
    </Dialog>
  );
}
