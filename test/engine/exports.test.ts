import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ROOT } from '../support/games.js';

const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const entries = Object.keys(exports).filter((entry) => exports[entry].endsWith('.js'));
const sourceOf = (entry) => join(ROOT, exports[entry].replace('dist/', '').replace(/\.js$/, '.ts'));

const program = ts.createProgram(entries.map(sourceOf), {
  module: ts.ModuleKind.NodeNext,
  noLib: true,
  types: [],
});
const checker = program.getTypeChecker();
const exportsOf = (entry) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(sourceOf(entry))));

test('every public export has a doc comment', () => {
  const exported = entries
    .flatMap(exportsOf)
    .map((symbol) =>
      symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    );
  expect(exported.length).toBeGreaterThan(100);
  const bare = exported.filter((symbol) => symbol.getDocumentationComment(checker).length === 0);
  expect(bare.map(({ name }) => name)).toEqual([]);
});
