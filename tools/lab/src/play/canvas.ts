// What the games' drawings share.

export interface Point {
    x: number;
    y: number;
}

export type Pen = CanvasRenderingContext2D;

/** Clears the canvas, at the size that it is shown in, and draws in CSS pixels. */
export function paint(canvas: HTMLCanvasElement, draw: (pen: Pen, width: number, height: number) => void): void {
    const { clientWidth, clientHeight } = canvas;
    const pen = canvas.getContext("2d");
    if (!pen) return;
    const [width, height] = [Math.round(clientWidth * devicePixelRatio), Math.round(clientHeight * devicePixelRatio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, clientWidth, clientHeight);
    draw(pen, clientWidth, clientHeight);
}

export function circle(pen: Pen, { x, y }: Point, radius: number): void {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function cross(pen: Pen, { x, y }: Point): void {
    pen.fillRect(x - 8, y - 1, 16, 2);
    pen.fillRect(x - 1, y - 8, 2, 16);
}
