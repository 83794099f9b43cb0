import type { RefObject, VNode } from "preact";
import { IconButton } from "../../../ui/IconButton.tsx";
import { keepFocus } from "../../../ui/input.ts";
import type { Camera } from "./camera.ts";

const ZOOM_STEP = 1.4;

export function ZoomButtons({ camera }: { camera: RefObject<Camera | null> }): VNode {
  return (
    <>
      <IconButton
        icon="minus"
        repeats
        label="Zoom out"
        onMouseDown={keepFocus}
        onClick={() => camera.current?.zoom(1 / ZOOM_STEP)}
      />
      <IconButton
        icon="fit"
        label="Show the whole board"
        onMouseDown={keepFocus}
        onClick={() => camera.current?.fit()}
      />
      <IconButton
        icon="plus"
        repeats
        label="Zoom in"
        onMouseDown={keepFocus}
        onClick={() => camera.current?.zoom(ZOOM_STEP)}
      />
    </>
  );
}
