import { useState } from "preact/hooks";
import { formatList, language, type ReportProps, Segmented } from "../../../kit";
import type { CardReport, Report as Lesson, Miss, PupilReport } from "../types";
import { noCard } from "./answers";
import { MissedDeck } from "./MissedDeck";
import { t } from "./texts";

const mostMistakesShown = 3;

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const cardIn = ({ cards }: Lesson, number: number) => cards.find((card) => card.number === number);

function tellAnswer(lesson: Lesson, answer: Miss["answer"]): string {
  if (answer === null) return t.noAnswer;
  return answer === noCard ? t.notOnTabla : (cardIn(lesson, answer)?.card.name ?? "");
}

/** What a class missed. It opens by card, which names nobody. */
export function Report({ report, names, id, table }: ReportProps) {
  const lesson = report as Lesson;
  const { cards, pupils } = lesson;
  const [byPupil, setByPupil] = useState(false);
  const right = sum(pupils.map(({ right }) => right));
  const answers = right + sum(pupils.map(({ wrong }) => wrong));
  return (
    <div class="loteria-report stack">
      <p>
        {t.summary(pupils.length, sum(cards.map(({ asked }) => asked)), right / Math.max(answers, 1))}{" "}
        <span class="muted">
          {t.whatIsAMiss} {Boolean(table?.snapshot.setup.options.paper) && t.noPaper}
        </span>
      </p>
      {cards.some(({ missed }) => missed > 0) && <MissedDeck cards={cards} id={id} table={table} />}
      <Segmented
        label={t.grouping}
        value={byPupil}
        choices={[
          [false, t.byCard],
          [true, t.byPupil],
        ]}
        onChange={setByPupil}
      />
      {byPupil ? <Pupils lesson={lesson} names={names} /> : <Cards lesson={lesson} />}
    </div>
  );
}

function Score({ of: { right, missed } }: { of: CardReport | PupilReport }) {
  return (
    <span class="loteria-score">
      <b class={missed > 0 ? "missed" : ""}>{t.missedCount(missed)}</b>
      <span>{t.rightCount(right)}</span>
      <i style={{ "--missed": `${(100 * missed) / Math.max(right + missed, 1)}%` }} />
    </span>
  );
}

function Asked({ card }: { card?: CardReport }) {
  return (
    <span>
      <b>
        <bdi>{card?.card.name}</bdi>
      </b>{" "}
      <bdi class="muted">{card?.clue}</bdi>
    </span>
  );
}

function Cards({ lesson }: { lesson: Lesson }) {
  const missed = lesson.cards.filter(({ missed }) => missed > 0);
  const known = lesson.cards.filter(({ missed, right }) => missed === 0 && right > 0);
  if (missed.length === 0) return <p>{t.nothingMissed}</p>;
  const misses = lesson.pupils.flatMap(({ misses }) => misses);
  return (
    <>
      <ol>
        {missed.map((card) => (
          <li key={card.number} class="loteria-report-row">
            <Asked card={card} />
            <Score of={card} />
            <small class="loteria-mistakes">
              {commonest(misses.filter((miss) => miss.card === card.number)).map(({ answer, count }) => (
                <span key={answer}>
                  <bdi>{tellAnswer(lesson, answer)}</bdi> ({count})
                </span>
              ))}
              {card.asked > 1 && <em>{t.asked(card.asked)}</em>}
            </small>
          </li>
        ))}
      </ol>
      {known.length > 0 && <p class="muted">{t.neverMissed(formatList(known.map(({ card }) => card.name)))}</p>}
    </>
  );
}

function commonest(misses: Miss[]) {
  const counts = new Map<Miss["answer"], number>();
  for (const { answer } of misses) counts.set(answer, (counts.get(answer) ?? 0) + 1);
  const counted = [...counts].map(([answer, count]) => ({ answer, count }));
  return counted.sort((a, b) => b.count - a.count).slice(0, mostMistakesShown);
}

function Pupils({ lesson, names }: { lesson: Lesson; names: string[] }) {
  const nameOf = (seat: number) => names[seat] ?? "";
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  const pupils = [...lesson.pupils].sort((a, b) => compare(nameOf(a.seat), nameOf(b.seat)));
  return (
    <>
      <ul>
        {pupils.map((pupil) => (
          <Pupil key={pupil.seat} lesson={lesson} pupil={pupil} name={nameOf(pupil.seat)} />
        ))}
      </ul>
      {lesson.silent.length > 0 && <p class="muted">{t.silent(formatList(lesson.silent.map(nameOf)))}</p>}
    </>
  );
}

/** The misses are drawn only once they are unfolded, since a hall's would be tens of thousands. */
function Pupil({ lesson, pupil, name }: { lesson: Lesson; pupil: PupilReport; name: string }) {
  const [open, setOpen] = useState(false);
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary class="loteria-report-row">
          <b>
            <bdi>{name}</bdi>
          </b>
          <Score of={pupil} />
        </summary>
        {open && (
          <ul class="loteria-misses">
            {pupil.misses.length === 0 && <li>{t.nothingMissed}</li>}
            {pupil.misses.map(({ card, answer, learned }, place) => (
              <li key={place}>
                <Asked card={cardIn(lesson, card)} />
                <small class="loteria-mistakes">
                  <span>
                    <bdi>{tellAnswer(lesson, answer)}</bdi>
                  </span>
                  {learned && <em>{t.learned}</em>}
                </small>
              </li>
            ))}
          </ul>
        )}
      </details>
    </li>
  );
}
