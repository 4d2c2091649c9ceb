using UnityEngine;

public struct Spot {
    [SerializeField] int x, z;

    public int X => x;
    public int Y => -x - z;
    public int Z { get { return z; } }
    public Color Tint { get { return Color.red; } }

    public static Spot Nearest(Vector2 point) {
        var axial = new Vector2(point.x / Mathf.Sqrt(3) - point.y / 3, point.y / 1.5f);
        Vector2Int cell = Vector2Int.RoundToInt(axial);
        Vector2 rest = axial - cell;
        if (Mathf.Abs(rest.x) >= Mathf.Abs(rest.y)) {
            cell.x += Mathf.RoundToInt(rest.x + rest.y / 2);
        } else {
            cell.y += Mathf.RoundToInt(rest.y + rest.x / 2);
        }
        return new Spot { x = cell.x, z = cell.y };
    }
}
