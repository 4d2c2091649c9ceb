using UnityEngine;
using UnityEngine.EventSystems;
using Random = UnityEngine.Random;

// Its pickers are correct for `hex --size 32`, once they have their values.
[RequireComponent(typeof(MeshFilter))]
public class Board : MonoBehaviour, IPointerClickHandler {
    [SerializeField] float size;
    [Header("Looks")] public Color tint = Color.white;

    public Vector3 Origin => transform.position;

    public void OnPointerClick(PointerEventData click) {
        tint = Random.ColorHSV();
    }

    void Update() {
        Debug.Log(Input.mousePosition); // a brace in a comment: }
        Debug.Log("and in a string: }");
    }

    Spot OnGround(Vector3 point) => Spot.Nearest(new Vector2(point.x, point.z) / Sizes.Hex);

    Spot WithSetSize(Vector2 position) => Spot.Nearest(position / size);

    Spot FromOrigin(Vector3 position) {
        try {
            return OnGround(position - Origin);
        } catch {
            return OnGround(position);
        }
    }
}
