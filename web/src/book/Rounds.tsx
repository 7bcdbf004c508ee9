import { useState } from "preact/hooks";
import { titleOf } from "../app/catalog";
import { GamePicture } from "../app/GameParts";
import { ask, Button, formatList, Icon, replayURL, type Table } from "../kit";
import type { Book, BookRound } from "../kit/generated";
import { ReportButton } from "../report/ReportButton";
import { someNames } from "../room/seating";
import { t as frame } from "../texts";
import { Name, type People, peopleOf } from "./Name";
import { Prizes } from "./Prizes";
import { remove, saveFile } from "./requests";
import { t } from "./texts";
import { dayOf, houseRules, presetText, scoreText, timeOf } from "./wording";

const firstRows = 12;

interface RoundsProps {
  table: Table;
  book: Book;
  onEarlier(): void;
  onChange(): void;
}

/** The rounds by day, the latest first. */
function byDay(rounds: BookRound[]): { day: string; rounds: BookRound[] }[] {
  const days: ReturnType<typeof byDay> = [];
  for (const round of [...rounds].reverse()) {
    const day = round.ended ? dayOf(round.ended) : t.undated;
    if (days.at(-1)?.day !== day) days.push({ day, rounds: [] });
    days.at(-1)?.rounds.push(round);
  }
  return days;
}

export function Rounds({ table, book, onEarlier, onChange }: RoundsProps) {
  const people = peopleOf(table, book);
  if (book.count === 0) return <p class="panel">{t.noRounds}</p>;
  return (
    <>
      {byDay(book.rounds).map(({ day, rounds }) => (
        <section key={day} class="stack">
          <h2 class="book-day">{day}</h2>
          <ol class="book-rounds">
            {rounds.map((round) => (
              <Round key={round.round} table={table} round={round} people={people} onChange={onChange} />
            ))}
          </ol>
        </section>
      ))}
      {book.before !== null && (
        <Button icon="down" onClick={onEarlier}>
          {t.earlier(book.count - book.rounds.length)}
        </Button>
      )}
    </>
  );
}

interface RoundProps {
  table: Table;
  round: BookRound;
  people: People;
  onChange(): void;
}

function outcome({ players, abandoned, unreadable }: BookRound): string {
  const winners = players.filter(({ won }) => won);
  if (unreadable) return t.unreadable;
  if (abandoned) return t.abandoned;
  return winners.length > 0 ? formatList(someNames(winners)) : t.noWinner;
}

function Round(props: RoundProps) {
  const { round, game, ended, players } = props.round;
  const [open, setOpen] = useState(false);
  return (
    <li class="panel book-round">
      <Button kind="bare" class="book-round-head" aria-expanded={open} onClick={() => setOpen(!open)}>
        <GamePicture game={game} />
        <span>
          <b>
            {players.some(({ won }) => won) && <Icon name="trophy" />} <bdi>{outcome(props.round)}</bdi>
          </b>{" "}
          <small>{titleOf(game)}</small>{" "}
          <small>{[t.round(round), ended && timeOf(ended)].filter(Boolean).join(" · ")}</small>
        </span>
        <Icon name="down" />
      </Button>
      {open && <Details {...props} />}
    </li>
  );
}

function Details({ table, round, people, onChange }: RoundProps) {
  const { code, host, owner } = table.snapshot;
  const { round: number, game, players, prizes = [] } = round;
  async function deleteRound(): Promise<void> {
    const sure = await ask({ title: t.deleteRoundQuestion(number), text: t.deleteRoundHelp, yes: t.delete });
    if (sure && (await remove(code, `/rounds/${number}`))) onChange();
  }
  const saveRecord = () => saveFile(code, `/rounds/${number}/record`, `${game}-${code}-${number}.jsonl`);
  return (
    <div class="stack book-details">
      {!round.unreadable && (
        <>
          <Prizes game={game} prizes={prizes} name={(seat) => players[seat]?.name ?? ""} />
          <Scores round={round} people={people} />
          <Rules round={round} />
        </>
      )}
      <div class="row">
        {!round.unreadable && (
          <>
            <a class="button small" href={replayURL(code, number, { fromBook: true })}>
              <Icon name="play" /> {t.replay}
            </a>
            <Button kind="quiet" size="small" icon="download" label={frame.result.download} onClick={saveRecord} />
          </>
        )}
        {(host || owner) && round.has_report && <ReportButton code={code} game={game} round={number} small />}
        {(host || owner) && (
          <Button kind="quiet" size="small" icon="trash" label={t.deleteRound} onClick={deleteRound} />
        )}
      </div>
    </div>
  );
}

function Scores({ round: { game, players }, people }: { round: BookRound; people: People }) {
  const [all, setAll] = useState(false);
  const ranked = [...players].sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  return (
    <>
      <table class="book-table" aria-label={frame.result.score}>
        <tbody>
          {ranked.slice(0, all ? undefined : firstRows).map(({ person, name, rank, score, won }) => (
            <tr key={name} class={won ? "first" : ""}>
              <td>{rank ?? "–"}</td>
              <th scope="row">
                <Name name={name} person={person === null ? undefined : people.get(person)} />
              </th>
              <td>{scoreText(game, score)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {!all && players.length > firstRows && (
        <Button size="small" onClick={() => setAll(true)}>
          {frame.players.showAll(players.length)}
        </Button>
      )}
    </>
  );
}

function Rules({ round }: { round: BookRound }) {
  const preset = frame.book.labelled(frame.lobby.rules, presetText(round));
  const changed = houseRules(round);
  if (changed.length === 0) return <p>{preset}</p>;
  return (
    <details class="fold">
      <summary>
        {preset} <span class="count">+{changed.length}</span>
      </summary>
      <ul class="steps hint">
        {changed.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </details>
  );
}
