import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

/** Its names cross to a worker, which may run another build. */
const WIRE_FORMAT = '/pool/protocol.ts';

function loadProgram(root: string): ts.Program {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  return ts.createProgram(fileNames, options);
}

/** The members in the API reports, which `npm run api:check` keeps true. A report gives each its own, indented line. */
function publicNames(root: string): string[] {
  const folder = join(root, 'test/api');
  const reports = readdirSync(folder).filter((file) => file.endsWith('.api.md'));
  return reports.flatMap((file) => readFileSync(join(folder, file), 'utf8').match(/(?<=^ +(readonly )?)\w+/gm)!);
}

/** Whether this declares a member of one of our classes or interfaces. An inline type may describe a foreign object. */
function isOwnMember(node: ts.Node): boolean {
  const file = node.getSourceFile();
  if (file.isDeclarationFile || file.fileName.endsWith(WIRE_FORMAT)) return false;
  return (
    ts.isClassLike(node.parent) ||
    ts.isInterfaceDeclaration(node.parent) ||
    ts.isParameterPropertyDeclaration(node, node.parent)
  );
}

/** Where a name stands for a property: gives the object's type, or null if that is unknown. */
function ownerOf(name: ts.Identifier, checker: ts.TypeChecker): ts.Type | null | undefined {
  const { parent } = name;
  if (ts.isPropertyAccessExpression(parent) && parent.name === name)
    return checker.getTypeAtLocation(parent.expression);
  if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent)) {
    return (parent.propertyName ?? parent.name) === name ? checker.getTypeAtLocation(parent.parent) : undefined;
  }
  if (ts.isObjectLiteralElement(parent) && parent.name === name && ts.isObjectLiteralExpression(parent.parent)) {
    return checker.getContextualType(parent.parent) ?? null;
  }
  return ts.isJsxAttribute(parent) && parent.name === name ? null : undefined;
}

export interface Names {
  /** The names that nothing outside the library can depend on, the most used first. */
  privateNames: string[];
  otherNames: Set<string>;
  /** Whether one object may have both. */
  mayMeet(first: string, second: string): boolean;
}

/**
 * Sorts the property names in the source. One is not private if it is in the public API, stands in a string, or is used
 * even once on an object whose type we did not declare.
 */
export function findNames(root: string): Names {
  const program = loadProgram(root);
  const checker = program.getTypeChecker();
  const otherNames = new Set(publicNames(root));
  const uses = new Map<string, number>();
  const types = new Set<ts.Type>();

  function visit(node: ts.Node): void {
    if (ts.isStringLiteralLike(node)) otherNames.add(node.text);
    if (ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node)) types.add(checker.getTypeAtLocation(node));
    const owner = ts.isIdentifier(node) ? ownerOf(node, checker) : undefined;
    if (owner !== undefined) {
      const { text } = node as ts.Identifier;
      const type = owner && checker.getApparentType(owner).getNonNullableType();
      if (type?.getProperty(text)?.declarations?.every(isOwnMember)) {
        uses.set(text, (uses.get(text) ?? 0) + 1);
        types.add(type);
      } else {
        otherNames.add(text);
      }
    }
    ts.forEachChild(node, visit);
  }
  for (const file of program.getRootFileNames()) visit(program.getSourceFile(file)!);

  // An object may also be asked for the optional members of any interface that its class fits.
  const hasOptional = (type: ts.Type): boolean =>
    !type.isClass() && type.getProperties().some(({ flags }) => flags & ts.SymbolFlags.Optional);
  const partial = [...types].filter(hasOptional);
  const shapes = [...types].map((type) => {
    const fitting = type.isClass() ? partial.filter((other) => checker.isTypeAssignableTo(type, other)) : [];
    return new Set([type, ...fitting].flatMap((each) => each.getProperties().map(({ name }) => name)));
  });

  return {
    privateNames: [...uses.keys()].filter((name) => !otherNames.has(name)).sort((a, b) => uses.get(b)! - uses.get(a)!),
    otherNames,
    mayMeet: (first, second) => shapes.some((shape) => shape.has(first) && shape.has(second)),
  };
}
