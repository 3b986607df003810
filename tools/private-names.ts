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

/** Every word of the API reports, which `npm run api:check` keeps true. */
function publicWords(root: string): string[] {
  const folder = join(root, 'test/api');
  const reports = readdirSync(folder).filter((file) => file.endsWith('.api.md'));
  return reports.flatMap((file) => readFileSync(join(folder, file), 'utf8').match(/\w+/g)!);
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

/**
 * Finds the property names that nothing outside the library can depend on, the most used first. A name is left alone if
 * it is public, stands in a string, or is used even once on an object whose type we did not declare.
 */
export function findPrivateNames(root: string): { privateNames: string[]; otherNames: Set<string> } {
  const program = loadProgram(root);
  const checker = program.getTypeChecker();
  const otherNames = new Set(publicWords(root));
  const uses = new Map<string, number>();

  function visit(node: ts.Node): void {
    if (ts.isStringLiteralLike(node)) otherNames.add(node.text);
    const owner = ts.isIdentifier(node) ? ownerOf(node, checker) : undefined;
    if (owner !== undefined) {
      const { text } = node as ts.Identifier;
      const type = owner && checker.getApparentType(owner).getNonNullableType();
      if (type?.getProperty(text)?.declarations?.every(isOwnMember)) uses.set(text, (uses.get(text) ?? 0) + 1);
      else otherNames.add(text);
    }
    ts.forEachChild(node, visit);
  }
  for (const file of program.getRootFileNames()) visit(program.getSourceFile(file)!);

  const names = [...uses.keys()].filter((name) => !otherNames.has(name));
  return { privateNames: names.sort((a, b) => uses.get(b)! - uses.get(a)!), otherNames };
}
