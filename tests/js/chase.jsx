// A road for the README's ChaseCamera. The test moves the seat along it, and gives the frames.
import { Canvas } from "@react-three/fiber";
import { createRef } from "react";
import { createRoot } from "react-dom/client";

import { ChaseCamera } from "./ChaseCamera.jsx";

const seat = createRef();

function offerDriving({ advance, camera }) {
    let time = 0;
    /** Gives how far the camera then trails the seat. */
    window.drive = (speed, fps, seconds) => {
        for (let frame = 0; frame < fps * seconds; frame += 1) {
            seat.current.position.z -= speed / fps;
            advance((time += 1 / fps));
        }
        return camera.position.distanceTo(seat.current.position);
    };
    document.title = "ready";
}

createRoot(document.getElementById("root")).render(
    <Canvas frameloop="never" camera={{ position: [0, 2, 0], rotation: [0, 0, 0] }} onCreated={offerDriving}>
        <gridHelper args={[400, 200]} />
        <group ref={seat} position={[0, 2, 0]}>
            <mesh position={[0, -1.5, -3]}>
                <boxGeometry args={[1.6, 1, 3]} />
                <meshNormalMaterial />
            </mesh>
        </group>
        <ChaseCamera seat={seat} />
    </Canvas>,
);
