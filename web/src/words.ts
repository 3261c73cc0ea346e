/** The page's words, in the game's language. `src/author/pack/page_theme.rs` writes them. */

interface Words {
  close: string;
  reload: string;
  tryAgain: string;
  needsServer: string;
  noStorage: string;
  notLoaded: string;
  noSuchLevel: string;
  cannotStart: string;
  stopped: string;
  controls: Record<string, string>;
}

export const words = JSON.parse(document.getElementById("words")?.textContent ?? "") as Words;

export function filled(phrase: string, value: string | number): string {
  return phrase.replaceAll("{}", () => String(value));
}
