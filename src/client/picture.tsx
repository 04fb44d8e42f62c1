import { type SyntheticEvent, useRef, useState } from 'react'

interface Size {
  width: number
  height: number
}

const USUAL_HEIGHT_PX = 320
/** A tall picture is not made narrower than this to fit. It scrolls instead. */
const READABLE_WIDTH_PX = 520
/** Up to this ratio of height to width, a picture is readable at the usual height. */
const TALL = 1.2

/** A click opens it at full size. With a `size`, it has its place before the `url` arrives, so nothing jumps. */
export function Picture({ url, size, alt }: { url?: string; size?: Size; alt: string }) {
  const [measured, setMeasured] = useState<Size>()
  const fullSize = useRef<HTMLDialogElement>(null)
  const measure = ({ currentTarget: image }: SyntheticEvent<HTMLImageElement>) =>
    setMeasured({ width: image.naturalWidth, height: image.naturalHeight })
  const known = size ?? measured
  return (
    <>
      <div className="kb-figure" style={{ width: known && widthOf(known) }}>
        <button
          type="button"
          style={{ aspectRatio: known && known.width / known.height }}
          onClick={() => fullSize.current?.showModal()}
        >
          {url && <img src={url} alt={alt} onLoad={measure} />}
        </button>
      </div>
      <dialog ref={fullSize} className="kb-full-size" onClick={() => fullSize.current?.close()}>
        {url && <img src={url} alt={alt} />}
      </dialog>
    </>
  )
}

function widthOf({ width, height }: Size): number {
  return Math.min(width, height > TALL * width ? READABLE_WIDTH_PX : (USUAL_HEIGHT_PX * width) / height)
}
