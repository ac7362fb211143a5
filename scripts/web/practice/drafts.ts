// What a link leaves out, kept by the tab: so a reload, Back or a change of language
// loses neither what was typed nor the mix that the problem came from.

export interface Draft {
  answers?: Record<string, string>;
  mix?: string[];
}

const PREFIX = "lecture.problem.";
const inThisPage = new Map<string, Draft>(); // all there is, where storage is blocked

export function draftOf(link: string): Draft {
  try {
    return inThisPage.get(link) ??
      { ...JSON.parse(sessionStorage.getItem(PREFIX + link) ?? "{}") };
  } catch {
    return {};
  }
}

export function keep(link: string, change: Draft): void {
  const draft = { ...draftOf(link), ...change };
  inThisPage.set(link, draft);
  try {
    sessionStorage.setItem(PREFIX + link, JSON.stringify(draft));
  } catch { /* it lasts as long as the page does */ }
}
