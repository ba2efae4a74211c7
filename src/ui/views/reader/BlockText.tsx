import { Fragment, type CSSProperties } from "react";
import type { CodedRange } from "../../../features/coding/api-results";
import type { Passage } from "../../../features/documents/api";
import { splitIntoSegments, type CharacterRange } from "../../utils/segments";
import styles from "./Reader.module.css";

export type PassageHit = Passage["hits"][number];

export interface MarkOptions {
  hits: PassageHit[];
  /** The span to scroll to. If its length is positive, it is marked as the current hit. */
  target?: PassageHit;
  /** Returns the tint colour of the word at `position`. */
  getColour?: (position: number) => string | undefined;
}

type Mark = CharacterRange & { hit?: boolean; target?: boolean; colour?: string; label?: string; coded?: CodedRange };

function computeMarks(
  { from, to, text, offsets, places: divisions }: Passage,
  { hits, target, getColour }: MarkOptions,
  codedRanges: CodedRange[],
): Mark[] {
  const overlapsPassage = ({ position, length }: PassageHit) => position < to && position + Math.max(1, length) > from;
  const getTextRange = ({ position, length, shifts = [0, 0] }: PassageHit) => ({
    start: offsets[2 * (Math.max(position, from) - from)] + shifts[0],
    end: offsets[2 * (Math.min(position + Math.max(1, length), to) - from) - 1] + shifts[1],
  });
  const getWordRange = (position: number) => getTextRange({ position, length: 1 });
  const colours = getColour
    ? Array.from({ length: to - from }, (_, index) => ({
        ...getWordRange(from + index),
        colour: getColour(from + index),
      }))
    : [];
  return [
    ...hits.filter(overlapsPassage).map((hit) => ({ ...getTextRange(hit), hit: true })),
    ...(target && overlapsPassage(target) ? [{ ...getTextRange(target), target: true, hit: target.length > 0 }] : []),
    ...divisions
      // A heading that names its division needs no label beside it.
      .filter(({ position, label }) => position < to && !text.startsWith(label, getWordRange(position).start))
      .map(({ position, label }) => ({ ...getWordRange(position), label })),
    ...codedRanges.filter(overlapsPassage).map((coded) => {
      const { start, end } = getTextRange(coded);
      // Only the block in which a passage starts has its start, and so its name.
      return { start: coded.position < from ? -1 : start, end, coded };
    }),
    ...colours.filter(({ colour }) => colour),
  ];
}

/** The height in pixels of a code's underline, and of all the underlines of one word. */
const [STRIPE_HEIGHT, MAX_STRIPES_HEIGHT] = [3, 9];

/** Draws a stripe for each code. `data-coded` has the position and length of the shortest passage. */
function getCodingProps(ranges: CodedRange[]) {
  const colours = [...new Map(ranges.map(({ code, colour }) => [code, colour])).values()];
  const height = Math.min(STRIPE_HEIGHT, MAX_STRIPES_HEIGHT / colours.length);
  const stops = colours.map(
    (colour, index) => `${colour} 0 ${(index + 0.7) * height}px, transparent 0 ${(index + 1) * height}px`,
  );
  const shortest = ranges.reduce((best, range) => (range.length < best.length ? range : best));
  return {
    className: styles.coded,
    title: ranges.map(({ code, coder, memo }) => [code, coder, memo].filter(Boolean).join(" · ")).join("\n"),
    "data-coded": `${shortest.position} ${shortest.length}`,
    style: { "--stripes": `linear-gradient(${stops.join()})`, "--code": shortest.colour } as CSSProperties,
  };
}

const CodeTag = ({ range: { position, length, code, colour } }: { range: CodedRange }) => (
  <bdi
    className={styles.codeTag}
    data-label={code}
    data-coded={`${position} ${length}`}
    style={{ "--code": colour } as CSSProperties}
  />
);

/** Renders the characters of `passage` from `start` up to `end`, with their marks. */
export function BlockText({
  passage,
  start,
  end,
  codedRanges,
  ...markOptions
}: MarkOptions & CharacterRange & { passage: Passage; codedRanges: CodedRange[] }) {
  const marks = computeMarks(passage, markOptions, codedRanges).map((mark) => ({
    ...mark,
    start: mark.start - start,
    end: mark.end - start,
  }));
  return splitIntoSegments(passage.text.slice(start, end), marks).map(({ start: segmentStart, text, within }) => {
    if (within.length === 0) return text;
    const Tag = within.some(({ hit }) => hit) ? "mark" : "span";
    const target = within.find((mark) => mark.target);
    const colour = within.find((mark) => mark.colour)?.colour;
    const coded = within.flatMap((mark) => mark.coded ?? []);
    const starting = within.flatMap((mark) => (mark.start === segmentStart && mark.coded) || []);
    const content = (
      <Tag
        aria-current={target?.hit || undefined}
        data-target={target?.start === segmentStart || undefined}
        data-colour={colour && ""}
        style={colour ? ({ "--colour": colour } as CSSProperties) : undefined}
      >
        {text}
      </Tag>
    );
    return (
      <Fragment key={segmentStart}>
        {within.map(
          (mark, index) =>
            mark.label &&
            mark.start === segmentStart && <bdi key={index} className={styles.division} data-label={mark.label} />,
        )}
        {Array.from(new Map(starting.map((range) => [range.code, range])), ([code, range]) => (
          <CodeTag key={code} range={range} />
        ))}
        {coded.length > 0 ? <span {...getCodingProps(coded)}>{content}</span> : content}
      </Fragment>
    );
  });
}
