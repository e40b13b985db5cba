import { blocks } from '../../elements/shared/blocks.js';
import { theme } from '../../elements/shared/theme.js';
import '../styles/base.css';

/** Gives the page the elements' own colours and controls, in a layer that its sheets override. */
export function adoptSharedStyles(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`@layer shared {${theme.cssText.replace(':host', ':root')}${blocks.cssText}}`);
  document.adoptedStyleSheets = [sheet];
}
