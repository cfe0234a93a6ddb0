import type { Chart, Shape } from '../../../../schemas/atlas.ts';

// A country within its continent is two stacked pictures, so that the continent is fetched once.

function picture({ size: [width, height] }: Chart, inside: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${inside}</svg>`;
}

export function continentPicture(chart: Chart): string {
  const { size, rest, shapes } = chart;
  const land = shapes.map(({ path }) => path).join('');
  return picture(
    chart,
    `<path fill="#dcecf5" d="M0 0h${size[0]}v${size[1]}H0z"/><path fill="#cdd9dd" d="${rest}"/><path fill="#a3b8b3" stroke="#f3f7f6" stroke-width="3" d="${land}"/>`,
  );
}

export function highlightPicture(chart: Chart, { path, at: [x, y] }: Shape): string {
  // A short path is a small country, which needs a ring to be found.
  const ring =
    path.length < 220
      ? `<circle cx="${x}" cy="${y}" r="64" fill="none" stroke="#c8321f" stroke-width="12"/>`
      : '';
  return picture(
    chart,
    `<path fill="#c8321f" stroke="#c8321f" stroke-width="5" d="${path}"/>${ring}`,
  );
}
