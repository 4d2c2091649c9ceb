package game.shapes;

import java.awt.Point;
import missing.engine.Batch;
import missing.engine.Drawable;

/** Each test is correct. The engine that would draw it is nowhere to be had. */
class Circle implements Drawable {
    private final Vector pos;
    private final double r;
    private Batch first, second;

    Circle(Vector pos, double r) {
        this.pos = pos;
        this.r = r;
    }

    Circle(Batch batch) {
        this(new Vector(batch.x, batch.y), 1);
    }

    @Override
    public void draw() {
        first.circle(pos.x, pos.y, r);
    }

    boolean overlaps(Circle other) {
        return Math.hypot(pos.x - other.pos.x, pos.y - other.pos.y) <= r + other.r;
    }

    static boolean pixels(Point center1, int radius1, Point center2, int radius2) {
        return center1.distance(center2) <= radius1 + radius2;
    }

    static class Ball {
        float x, y, radius, dx, dy;
    }

    static boolean swept(Ball a, Ball b) {
        double x = b.x - a.x, y = b.y - a.y, dx = b.dx - a.dx, dy = b.dy - a.dy;
        double speed = dx * dx + dy * dy;
        double t = speed == 0 ? 0 : Math.max(0, Math.min(1, -(x * dx + y * dy) / speed));
        return Math.hypot(x + t * dx, y + t * dy) <= (double)a.radius + b.radius;
    }
}
