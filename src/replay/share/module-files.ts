import { quote } from '../../core/text/suggest.js';
import { withAnd } from '../../core/text/words.js';

/** The packages that the viewer supplies to a user's module. */
export const SUPPLIED_PACKAGES = ['cardtape', 'cardtape/games'] as const;

/** Users' modules and the files that they import, by relative path. */
export interface ModuleFiles {
  /** The modules to register, in order. */
  readonly entries: readonly string[];
  readonly sources: Readonly<Record<string, string>>;
}

export const isSupplied = (specifier: string): boolean =>
  SUPPLIED_PACKAGES.some((name) => name === specifier);

/** Why a module that imports this cannot be packed for the viewer. */
export function unsupplied(specifier: string): string {
  const supplied = withAnd(SUPPLIED_PACKAGES.map(quote));
  return `it imports ${quote(specifier)}, but the viewer supplies only ${supplied}`;
}
