import { useState } from "preact/hooks";
import { titleOf } from "../app/catalog";
import { shortDate } from "../app/dates";
import { useLoad } from "../app/hooks";
import { isGroup, tokenFor, type Visit, visits } from "../app/tokens";
import { api, Button, formatList, Icon, pageURL, refusalOf, site } from "../kit";
import type { Summary } from "../kit/generated";
import { t } from "../texts";

const day = 24 * 60 * 60 * 1000;
const firstTables = 3;
/** Games against bots are many, and soon forgotten. */
const mostPassing = 2;

/** The tables that this device can go back to: its groups, and the last others of the day. */
export function Tables() {
  const [all, setAll] = useState(false);
  const [gone, setGone] = useState<string[]>([]);
  const known = visits().filter(({ code }) => !gone.includes(code));
  const passing = known.filter((visit) => !isGroup(visit) && Date.now() - visit.at < day).slice(0, mostPassing);
  const listed = known.filter((visit) => isGroup(visit) || passing.includes(visit));
  if (listed.length === 0) return null;
  return (
    <nav class="home-tables" aria-label={t.home.recent}>
      <h2 class="muted">{t.home.recent}</h2>
      <ul>
        {listed.slice(0, all ? undefined : firstTables).map((visit) => (
          <Entry key={visit.code} visit={visit} onGone={() => setGone((codes) => [...codes, visit.code])} />
        ))}
      </ul>
      {!all && listed.length > firstTables && (
        <Button kind="bare" class="link" onClick={() => setAll(true)}>
          {t.players.showAll(listed.length)}
        </Button>
      )}
    </nav>
  );
}

/** What has happened at a table since this device was there. A site would have to start its engine, or find a host. */
async function latestOf(code: string, onGone: () => void): Promise<Summary | undefined> {
  if (site) return undefined;
  return api<Summary>(`tables/${code}/summary`, { token: tokenFor(code) }).catch((error) => {
    if (refusalOf(error).code === "not_found") onGone();
    return undefined;
  });
}

function Entry({ visit, onGone }: { visit: Visit; onGone(): void }) {
  const { code } = visit;
  const { value: latest } = useLoad(code, () => latestOf(code, onGone));
  const { name, game, names = [], people = 0, rounds = 0, ended } = { ...visit, ...latest };
  const some = people > names.length ? [...names, t.join.others(people - names.length)] : names;
  const title = name || `${titleOf(game)} ${code}`;
  const view = tokenFor(code) ? "" : "?tv";
  return (
    <li>
      <a href={pageURL(`t/${code}${view}`)}>
        <b dir="auto">{title}</b> <small>{shortDate(ended ?? visit.at)}</small> <span>{formatList(some)}</span>
      </a>
      {rounds > 0 && (
        <a
          class="button quiet round"
          href={pageURL(`t/${code}/book${view}`)}
          aria-label={t.book.of(title)}
          title={t.book.open}
        >
          <Icon name="book" />
        </a>
      )}
    </li>
  );
}
