// Links are typed by hand and pass through chat apps, so every game reads them alike.

/** A name in a link, such as a bank's or a level's, or '' when the link has none. */
export function wordIn(query: URLSearchParams, name: string): string {
  return textIn(query, name).toLowerCase();
}

/** A value whose capitals count, such as a seed. */
export function textIn(query: URLSearchParams, name: string): string {
  return (query.get(name) ?? '').trim().normalize();
}

/** What a link asks for, as a save keeps it. A parameter that it lacks leaves no trace. */
export function linkText(values: Record<string, string | number | null | undefined>): string {
  return Object.entries(values)
    .flatMap(([name, value]) => (value ? `${name}=${value}` : []))
    .join('&');
}
