// The kinds of problem, as scripts/book/practice.py puts them in a page.

export interface Kind {
  id: string;
  title: string;
  taught: string; // the address of its section
}

export interface Chapter {
  title: string;
  kinds: Kind[];
}

export function chapters(): Chapter[] {
  return JSON.parse(document.getElementById("kinds")?.dataset.chapters ?? "[]");
}

export function allKinds(): Kind[] {
  return chapters().flatMap((chapter) => chapter.kinds);
}

export function idsOf(kinds: Kind[]): string[] {
  return kinds.map((kind) => kind.id);
}
