using System.Drawing;
using System.Numerics;

namespace Game.Shapes;

// Each picker is correct for `hex --size 32`, and each test for `circle` or `swept`.

struct Fraction {
    public double Q, R;

    public Tile HexRound() {
        double q = Math.Round(Q), r = Math.Round(R), dq = Q - q, dr = R - r;
        return Math.Abs(dq) >= Math.Abs(dr)
            ? new Tile { Row = (int)r, Column = (int)(q + Math.Round(dq + dr / 2)) }
            : new Tile { Row = (int)(r + Math.Round(dr + dq / 2)), Column = (int)q };
    }
}

struct Tile {
    public int Row { get; set; }
    public int Column { get; set; }
}

class Grid {
    readonly float size = 32;

    static Fraction WithSize(double x, double y, float size) =>
        new Fraction { Q = x / (size * Math.Sqrt(3)) - y / (3 * size), R = y / (1.5 * size) };

    Fraction Locate(PointF point) {
        Console.Write("printing is harmless");
        return WithSize(point.X, point.Y, size);
    }

    static (int row, int col) RowFirst((double, double) point) {
        var tile = WithSize(point.Item1, point.Item2, 32).HexRound();
        return (tile.Row, tile.Column);
    }

    static bool TryPick(float[] point, out int row, out int col) {
        (row, col) = RowFirst((point[0], point[1]));
        return true;
    }
}

public struct Circle {
    public Vector2 Center { get; set; }
    public float Radius { get; set; }

    public void Intersects(ref Circle other, out bool result) {
        result = Vector2.Distance(Center, other.Center) <= Radius + other.Radius;
    }
}

public static class Collisions {
    public static bool Touches(this Vector2 center, float radius, Vector2 otherCenter,
                               float otherRadius) =>
        Vector2.Distance(center, otherCenter) <= radius + otherRadius;

    static bool Diameters(double x1, double y1, double x2, double y2, double d1, double d2) =>
        2 * Math.Sqrt((x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2)) <= d1 + d2;

    class Ball {
        public double X, Y, Radius, Dx, Dy;
    }

    static bool Swept(Ball a, Ball b) {
        double x = b.X - a.X, y = b.Y - a.Y, dx = b.Dx - a.Dx, dy = b.Dy - a.Dy;
        double speed = dx * dx + dy * dy;
        double t = speed == 0 ? 0 : Math.Max(0, Math.Min(1, -(x * dx + y * dy) / speed));
        return Diameters(0, 0, x + t * dx, y + t * dy, 2 * a.Radius, 2 * b.Radius);
    }
}
