import { useContext } from "preact/hooks";
import { HowTo, TableContext } from "../../kit";
import { examples, RulePicture } from "./Crib";
import { cries, criesIn, ruleNames, rulesIn } from "./french";
import { Bell, MiniDice } from "./parts";
import { t } from "./texts";
import type { Options } from "./types";

/** What the home page explains, where there is no table yet. */
const classic = { rules: "classic", goal: 343, bevue: 10 } as Options;

/** The rules in play at this table, and no others. */
export function HowToPlay() {
  const table = useContext(TableContext);
  const options = (table?.snapshot.setup.options as Options | undefined) ?? classic;
  const kata = options.rules === "kata";
  const { how } = t;
  const keys = criesIn(options).map((cry) => `${cries[cry].key}\u00a0${cries[cry].word}`);
  const steps = [
    {
      title: how.throw,
      text: [how.scores, kata ? how.order : how.velute, how.goal(options.goal)].join(" "),
      picture: <MiniDice dice={examples.chouette} />,
    },
    {
      title: how.caillou,
      text: kata ? how.kataCaillouText : how.caillouText,
      picture: <MiniDice dice={examples[kata ? "velute" : "chouette-velute"]} />,
    },
    { title: how.grelotte, text: how.grelotteText(options.bevue), picture: <MiniDice dice={examples.suite} /> },
    !kata && {
      title: how.challenge,
      text: how.challengeText,
      picture: (
        <span class="chouette-emblem">
          <Bell />
        </span>
      ),
    },
    ...rulesIn(options).map((rule) => ({
      title: ruleNames[rule],
      text: t.rules[rule].how,
      picture: <RulePicture rule={rule} />,
    })),
    !table && { title: how.more, text: how.moreText, picture: <RulePicture rule="soufflette" /> },
    { title: how.keys, text: how.keysText(keys.join(", ")), picture: <kbd class="chouette-emblem">C G</kbd> },
  ];
  return <HowTo steps={steps.filter((step) => step !== false)} />;
}
