import { AxeBuilder } from '@axe-core/playwright';

/** What axe finds wrong with a page, as each rule and the markup that breaks it. */
export async function violationsOn(page) {
  // Neither setting leaves out a rule. One saves a second tab, and one the listing of what passed.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
