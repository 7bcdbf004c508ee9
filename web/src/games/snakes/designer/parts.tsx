import { useState } from "preact/hooks";
import { longestName } from "./boards";
import { t } from "./texts";

export const Problem = ({ text }: { text: string }) =>
  text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;

/** A form's number, or NaN if its box is empty. */
export const numberIn = (form: HTMLFormElement, name: string): number =>
  (form.elements.namedItem(name) as HTMLInputElement).valueAsNumber;

interface NumberBoxProps {
  id?: string;
  label?: string;
  value: number;
  min: number;
  max: number;
  onValue(value: number): unknown;
}

/** A whole number that counts once it is typed in full. One out of range is put back. */
export function NumberBox({ label, value, onValue, ...range }: NumberBoxProps) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      type="number"
      inputMode="numeric"
      required
      aria-label={label}
      value={typed ?? value}
      {...range}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onChange={({ currentTarget }) => {
        if (currentTarget.reportValidity()) onValue(currentTarget.valueAsNumber);
        setTyped(null);
      }}
    />
  );
}

export const submitting = (act: (form: HTMLFormElement) => unknown) => (event: Event) => {
  event.preventDefault();
  act(event.currentTarget as HTMLFormElement);
};

export const fileName = (name: string, extension: string) => `${name.trim() || t.fileName}.${extension}`;

export function NameBox({ label, name, onName }: { label: string; name: string; onName(name: string): void }) {
  return (
    <label class="field">
      {label}
      <input
        required
        pattern=".*\S.*"
        maxLength={longestName}
        value={name}
        onInput={(e) => onName(e.currentTarget.value)}
      />
    </label>
  );
}
