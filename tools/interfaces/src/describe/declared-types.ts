import ts from 'typescript';
import { objectOf, type Schema } from '../schema';
import { isDefined, mayBeUndefined, plainSchemaOf, unionOf } from './plain-types';

const { TypeFlags: Is } = ts;

interface Shortcuts {
  /** Types that are promised by themselves: another that uses one only names it. */
  namedApart?: string[];
  /** Members whose type must stay as it is written. */
  asWritten?: string[];
}

/** Turns the types that a program exports into schemas, so that one comparison serves for all. */
export class DeclaredTypes {
  private readonly checker: ts.TypeChecker;
  private readonly exported: ts.Symbol[];

  constructor(
    private readonly program: ts.Program,
    private readonly shortcuts: Shortcuts = {},
  ) {
    this.checker = program.getTypeChecker();
    this.exported = program.getRootFileNames().flatMap((name) => {
      const file = program.getSourceFile(name);
      const module = file && this.checker.getSymbolAtLocation(file);
      return module ? this.checker.getExportsOfModule(module) : [];
    });
  }

  /** Undefined once it is no longer exported. */
  schemaOf(name: string): Schema | undefined {
    const symbol = this.exported.find((it) => it.name === name);
    return symbol && this.describe(this.checker.getDeclaredTypeOfSymbol(symbol), []);
  }

  private describe(type: ts.Type, within: ts.Type[]): Schema {
    const { checker } = this;
    const inner = (part?: ts.Type): Schema => (part ? this.describe(part, [...within, type]) : {});
    // That a member or a parameter may be left out is said by `required`.
    const given = (part: ts.Type): Schema =>
      mayBeUndefined(part) ? unionOf(part.types.filter(isDefined).map(inner)) : inner(part);
    const plain = plainSchemaOf(type, checker);
    if (plain) return plain;
    if (type.isUnion()) return unionOf(type.types.map(inner));
    const bound = type.isTypeParameter() && checker.getBaseConstraintOfType(type);
    if (bound && bound !== type) return inner(bound);

    const [first] = checker.getTypeArguments(type as ts.TypeReference) ?? [];
    if (checker.isArrayType(type)) return { type: 'array', items: inner(first) };
    if (type.getSymbol()?.name === 'Promise') return { type: 'promise', result: inner(first) };
    if (this.isOnlyNamed(type, within)) return { type: 'named', name: checker.typeToString(type) };
    const calls = type.getCallSignatures().map((call) => ({
      type: 'function',
      parameters: objectOf(
        call.parameters.map((parameter, index) => [
          String(index + 1),
          given(checker.getTypeOfSymbol(parameter)),
          !checker.isOptionalParameter(parameter.valueDeclaration as ts.ParameterDeclaration),
        ]),
      ),
      result: inner(call.getReturnType()),
    }));
    if (calls.length > 0) return unionOf(calls);

    const members = objectOf(
      type
        .getProperties()
        .toSorted((a, b) => (a.name < b.name ? -1 : 1))
        .map((member) => {
          const declared = checker.getTypeOfSymbol(member);
          const isRequired = !(member.flags & ts.SymbolFlags.Optional) && !mayBeUndefined(declared);
          return [member.name, this.written(member) ?? given(declared), isRequired];
        }),
    );
    const others = type.getStringIndexType();
    // `Record<string, never>` stands for "no member yet".
    if (!others || others.flags & Is.Never) return members;
    return { ...members, additionalProperties: inner(others) };
  }

  /** What depends on a type parameter, contains itself, belongs to the language or is listed apart. */
  private isOnlyNamed(type: ts.Type, within: ts.Type[]): boolean {
    if (!(type.flags & (Is.Object | Is.Intersection)) || this.checker.isTupleType(type))
      return true;
    if (within.length === 0) return false;
    const symbol = type.getSymbol();
    const file = symbol?.valueDeclaration?.getSourceFile();
    const isBuiltIn = file !== undefined && this.program.isSourceFileDefaultLibrary(file);
    const name = (type.aliasSymbol ?? symbol)?.name ?? '';
    return within.includes(type) || isBuiltIn || this.shortcuts.namedApart?.includes(name) === true;
  }

  private written({ name, valueDeclaration }: ts.Symbol): Schema | undefined {
    if (!this.shortcuts.asWritten?.includes(name)) return undefined;
    return { type: 'named', name: valueDeclaration?.getText().replace(/\s+/g, ' ') };
  }
}
