// A labelled list from which one value is chosen.
interface Props {
  label: string;
  value: string;
  /** The words for each value. */
  choices: Record<string, string>;
  choose: (value: string) => void;
}

export function Choice({ label, value, choices, choose }: Props) {
  return (
    <label>
      {label}
      <select value={value} onChange={(event) => choose(event.currentTarget.value)}>
        {Object.entries(choices).map(([each, words]) => (
          <option value={each}>{words}</option>
        ))}
      </select>
    </label>
  );
}
