import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Icon, type IconName } from "./Icon";

interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick" | "class" | "icon"> {
  onClick?(): unknown;
  /** `bare` has no looks, for a button that draws itself. */
  kind?: "plain" | "primary" | "accent" | "quiet" | "danger" | "bare";
  size?: "small" | "big";
  icon?: IconName;
  /** Names a button that shows only its icon. */
  label?: string;
  /** Acts when the finger lands, not when it lifts: for shouts. */
  instant?: boolean;
  /** Lets quick taps each count. Otherwise the second of a double tap is ignored. */
  repeat?: boolean;
  class?: string;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const { onClick, kind = "plain", size, icon, label, instant, repeat, class: extra, children, ...rest } = props;
  const landed = useRef(false);
  const act = () => {
    if (!rest.disabled) onClick?.();
  };
  const looks = kind === "bare" ? ["bare"] : ["button", kind, size, !children && "round"];
  return (
    <button
      type="button"
      class={[...looks, extra].filter(Boolean).join(" ")}
      aria-label={label}
      title={label}
      data-tap={instant ? "instant" : repeat ? "repeat" : "once"}
      onPointerDown={(event) => {
        landed.current = Boolean(instant) && event.button === 0;
        if (landed.current) act();
      }}
      onClick={(event) => {
        // A click from the keyboard or a screen reader has no pointer before it.
        if (!landed.current || event.detail === 0) act();
        landed.current = false;
      }}
      {...(rest as object)}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface SegmentedProps<T> {
  label: string;
  value: T;
  choices: [value: T, text: ComponentChildren][];
  onChange(value: T): unknown;
  disabled?: boolean;
}

/** One of a few choices, side by side. */
export function Segmented<T>({ label, value, choices, onChange, disabled }: SegmentedProps<T>) {
  return (
    <fieldset class="segmented" aria-label={label} disabled={disabled}>
      {choices.map(([choice, text]) => (
        <button key={choice} type="button" aria-pressed={choice === value} onClick={() => onChange(choice)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

interface SwitchProps {
  checked: boolean;
  onChange(checked: boolean): unknown;
  disabled?: boolean;
  children: ComponentChildren;
}

/** A labelled on or off. */
export function Switch({ checked, onChange, disabled, children }: SwitchProps) {
  return (
    <button
      type="button"
      role="switch"
      class="switch"
      data-tap="once"
      aria-checked={checked}
      disabled={disabled}
      onClick={() => onChange(!checked)}
    >
      <span>{children}</span>
    </button>
  );
}
