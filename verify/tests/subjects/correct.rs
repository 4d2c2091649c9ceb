//! Right code, for hexagons of size 32.

pub fn pick(x: f64, y: f64) -> (i32, i32) {
    let r = y / 48.0;
    let q = x / (32.0 * 3f64.sqrt()) - r / 2.0;
    let (whole_q, whole_r) = (q.round(), r.round());
    let (dq, dr) = (q - whole_q, r - whole_r);
    if dq.abs() >= dr.abs() {
        ((whole_q + (dq + dr / 2.0).round()) as i32, whole_r as i32)
    } else {
        (whole_q as i32, (whole_r + (dr + dq / 2.0).round()) as i32)
    }
}

pub fn hit(ax: f64, ay: f64, ar: f64, bx: f64, by: f64, br: f64) -> bool {
    (ax - bx).hypot(ay - by) <= ar + br
}
