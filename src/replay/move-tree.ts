/** A move in a recording. The root stands for the deal. */
export interface MoveNode {
  /** How many events lead here from the deal: 0 at the root. */
  readonly number: number;
  /** The move in the game's notation: empty at the root. */
  readonly move: string;
  /** The seat that made the move. At the root it is 0, which is no seat. */
  readonly seat: number;
  readonly note: string;
  readonly parent: MoveNode | undefined;
  /** The moves that follow. The first continues this line, and the others start side lines. */
  readonly children: readonly MoveNode[];
}

/** A line of play: the main line, or a side line from its first own move. */
export interface Line {
  /** The index, among the lines, of the one that it leaves. The main line has none. */
  readonly parent: number | undefined;
  /** 0 for the main line, 1 for a side line of it, and so on. */
  readonly depth: number;
  readonly nodes: readonly MoveNode[];
}

/** A node and the moves that continue its line. */
export function lineFrom(first: MoveNode): MoveNode[] {
  const nodes: MoveNode[] = [];
  for (let node: MoveNode | undefined = first; node; node = node.children[0]) nodes.push(node);
  return nodes;
}

/** The nodes from the root to this one. */
export function pathTo(last: MoveNode): MoveNode[] {
  const nodes: MoveNode[] = [];
  for (let node: MoveNode | undefined = last; node; node = node.parent) nodes.push(node);
  return nodes.reverse();
}

/** Every line under a node, its own first, and each after the one that it leaves. */
export function linesOf(root: MoveNode): Line[] {
  const lines: Line[] = [{ parent: undefined, depth: 0, nodes: lineFrom(root) }];
  // The list grows as it is read, so that no depth of side lines overflows the stack.
  for (const [parent, { nodes, depth }] of lines.entries()) {
    for (const { children } of nodes) {
      for (const first of children.slice(1)) {
        lines.push({ parent, depth: depth + 1, nodes: lineFrom(first) });
      }
    }
  }
  return lines;
}

/** Whether a node is on the recording's main line. */
export function isOnMainLine(node: MoveNode): boolean {
  return pathTo(node).every((each) => !each.parent || each.parent.children[0] === each);
}

/** Whether a node has not been deleted since it was found. */
export function isRecorded(node: MoveNode): boolean {
  for (let each = node; each.parent; each = each.parent)
    if (!each.parent.children.includes(each)) return false;
  return true;
}
