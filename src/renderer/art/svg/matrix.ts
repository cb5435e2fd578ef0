import { numbersIn, type Attributes } from './markup'

/** In the order that `setTransform` takes. A `DOMMatrix` costs far more, and a scene needs thousands. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number]
export type Box = readonly [left: number, top: number, right: number, bottom: number]

const STEP = /(\w+)\(([^)]*)\)/g

export const translation = (x = 0, y = 0): Matrix => [1, 0, 0, 1, x, y]
export const scaling = (x = 1, y = x): Matrix => [x, 0, 0, y, 0, 0]

function rotation(degrees = 0): Matrix {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)]
  return [cos, sin, -sin, cos, 0, 0]
}

const STEPS: Readonly<Record<string, (...values: number[]) => Matrix>> = {
  translate: translation,
  scale: scaling,
  rotate: rotation,
}

/** Applies `inner` first. */
export function compose([a, b, c, d, e, f]: Matrix, inner: Matrix): Matrix {
  const [g, h, i, j, k, l] = inner
  return [
    a * g + c * h,
    b * g + d * h,
    a * i + c * j,
    b * i + d * j,
    a * k + c * l + e,
    b * k + d * l + f,
  ]
}

/** The space in which a shape with these attributes is drawn. */
export function placed(outer: Matrix, { transform, x, y }: Attributes): Matrix {
  let matrix = outer
  for (const [, name = '', values] of transform?.matchAll(STEP) ?? []) {
    const step = STEPS[name]
    const numbers = numbersIn(values)
    if (!step || numbers.length > 2) throw new Error(`Art can't use ${name}(${values}).`)
    matrix = compose(matrix, step(...numbers))
  }
  return x || y ? compose(matrix, translation(Number(x ?? 0), Number(y ?? 0))) : matrix
}

/** The upright box round a box that has been moved, and perhaps turned. */
export function boxIn([a, b, c, d, e, f]: Matrix, [left, top, right, bottom]: Box): Box {
  const xs = [left, right].flatMap((x) => [top, bottom].map((y) => a * x + c * y + e))
  const ys = [left, right].flatMap((x) => [top, bottom].map((y) => b * x + d * y + f))
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)]
}
