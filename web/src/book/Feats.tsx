import { titleOf } from "../app/catalog";
import { replayURL } from "../kit";
import type { Standings } from "../kit/generated";
import { t } from "./texts";
import { featText } from "./wording";

/** The best that anybody has done in these games. Each leads to its round's replay. */
export function Feats({ code, boards }: { code: string; boards: Standings[] }) {
  const feats = boards.flatMap(({ game, feats }) => feats.map((feat) => ({ game, feat })));
  if (feats.length === 0) return null;
  return (
    <section class="panel stack" aria-label={t.feats}>
      <h2>{t.feats}</h2>
      <ul class="book-feats">
        {feats.map(({ game, feat }) => {
          const [title, value] = featText(game, feat);
          return (
            <li key={`${game} ${feat.key}`}>
              <a href={replayURL(code, feat.round, { fromBook: true })}>
                <span>{title}</span> <b>{value}</b> <bdi>{feat.name}</bdi>{" "}
                <small>
                  {boards.length > 1 && `${titleOf(game)} · `}
                  {t.round(feat.round)}
                </small>
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
