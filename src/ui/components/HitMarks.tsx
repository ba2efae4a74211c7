import { memo } from "react";

/** Plots a document's hits as SVG in the unit square: one mark per non-empty bin, darker for a higher count. */
export const HitMarks = memo(function HitMarks({ bins }: { bins: readonly number[] }) {
  const maxCount = Math.max(...bins);
  const getShade = (bin: number) => Math.ceil((3 * bins[bin]) / maxCount);
  const pathByShade = ["", "", ""];
  // Adjacent bins of the same shade merge into one stroke.
  for (let from = 0, to = 1; from < bins.length; to++) {
    if (getShade(to) === getShade(from)) continue;
    if (bins[from] > 0) pathByShade[getShade(from) - 1] += `M${from} .5H${to}`;
    from = to;
  }
  return (
    <g transform={`scale(${1 / bins.length} 1)`}>
      <rect width={bins.length} height={1} fill="var(--rule)" fillOpacity={0.55} />
      {pathByShade.map((path, shade) => (
        <path key={shade} d={path} stroke="var(--accent)" strokeOpacity={0.4 + 0.3 * shade} />
      ))}
    </g>
  );
});
