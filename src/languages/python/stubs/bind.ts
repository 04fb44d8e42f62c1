import type { BoundTool } from '../../../protocol/frames.ts'
import { Annotator } from './annotations.ts'
import { type Classes, definitionsOf, type Entry, optionalUnless, type TypedDict } from './classes.ts'
import { docOf } from './doc.ts'
import type { Place } from './mcp.ts'
import { isNameable, pascalCase } from './python.ts'
import { fieldsOf, invitesOtherKeys, partsOf, variantsOf } from './schema.ts'
import type { ToolSpec } from './types.ts'

export interface Binding {
  tool: BoundTool
  /** The parameters that go through `**kwargs`. */
  unnamed: Entry[]
  /** The result's type as the block shows it. */
  returns: string
  /** The classes that the block needs. */
  uses: TypedDict[]
}

export const ownerOf = (spec: ToolSpec, place: Place | undefined): string =>
  pascalCase(place?.tool ?? spec.name) || 'Tool'

/** Works out one tool's signature, and adds the classes that it needs to `classes`. Its result is named for `stem`. */
export function bind(spec: ToolSpec, place: Place | undefined, stem: string, classes: Classes): Binding {
  const root = spec.parameters
  const owner = ownerOf(spec, place)
  const variants = variantsOf(root, root)
  const fields = fieldsOf(variants, partsOf(root, root))
  const open = invitesOtherKeys(variants) || fields.some(({ key }) => !isNameable(key))

  const annotator = new Annotator(classes, root, owner)
  const parameters = fields.map(field => {
    const { text, uses } = annotator.annotate(field.schema, pascalCase(field.key))
    return { ...field, type: text, uses, named: isNameable(field.key) && !(open && field.key === 'kwargs') }
  })
  const returns = new Annotator(classes, spec.returns, stem).annotate(spec.returns, `${stem}Result`)
  const uses = [...parameters, returns].flatMap(typed => typed.uses)

  return {
    tool: {
      name: spec.name,
      doc: docOf(spec.description, parameters, root, definitionsOf(uses)),
      parameters: parameters
        .filter(({ named }) => named)
        .map(({ key, type, required }) => ({ name: key, type, required })),
      open,
      returns: returns.text,
      ...(place && { mcp: place }),
    },
    unnamed: parameters
      .filter(({ named }) => !named)
      .map(({ key, type, required }) => ({ key, type: optionalUnless(required, type) })),
    returns: spec.omitsResult ? '...' : returns.text,
    uses: spec.omitsResult ? parameters.flatMap(typed => typed.uses) : uses,
  }
}
